// Holds the work while its maze is played, as a photo from the camera cannot be chosen again.
// It is too large for `remember`. A browser that refuses to store it only has to be given it again.

/**
 * @param {(store: IDBObjectStore) => IDBRequest} use
 * @returns {Promise<any>} The request's result, once all is written
 */
const withStore = (use) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open("solve");
    opening.onupgradeneeded = () => opening.result.createObjectStore("shelf");
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ database) => {
      const transaction = database.transaction("shelf", "readwrite");
      const request = use(transaction.objectStore("shelf"));
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    })
    .catch(() => undefined);

/** @param {object} work It takes the place of any other, and belongs to this entry of the history */
export function putAside(work) {
  const ticket = Math.random();
  history.replaceState({ ...history.state, ticket }, "");
  return withStore((store) => {
    store.clear();
    return store.put(work, ticket);
  });
}

/** Gives what this entry of the history put aside, if anything, and keeps it no longer. */
export async function takeBack() {
  const ticket = history.state?.ticket;
  if (ticket === undefined) return undefined;
  return withStore((store) => {
    const request = store.get(ticket);
    store.delete(ticket);
    return request;
  });
}
