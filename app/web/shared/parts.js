// What the server was built with. The build rewrites this when it leaves a part out.

/** @type {boolean} Whether it can read pictures, and lay out books. */
export const hasPictures = true;
