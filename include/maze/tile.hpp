#pragma once

#include <iosfwd>
#include <memory>

namespace maze {

/// One square of the race's maze.
class Tile {
 public:
  virtual ~Tile() = default;

  /// Whether a player may step on it.
  [[nodiscard]] virtual bool try_walk() const = 0;
  [[nodiscard]] virtual bool is_start() const { return false; }
  [[nodiscard]] virtual bool is_end() const { return false; }
};

/// `W`: blocks the way.
class WallTile : public Tile {
 public:
  [[nodiscard]] bool try_walk() const override { return false; }
};

/// `X`: can be walked on.
class EmptyTile : public Tile {
 public:
  [[nodiscard]] bool try_walk() const override { return true; }
};

/// `S`: where a player begins.
class StartingTile : public EmptyTile {
 public:
  [[nodiscard]] bool is_start() const override { return true; }
};

/// `E`: where a player wins.
class EndingTile : public EmptyTile {
 public:
  [[nodiscard]] bool is_end() const override { return true; }
};

/// The tile for `S`, `X`, `W` or `E` in either case, and null for any other letter.
std::unique_ptr<Tile> make_tile(char letter);

/// The letter that stands for the tile.
char letter_of(const Tile& tile);

/// Reads one letter and makes its tile, which the caller owns and must delete.
/// A bad letter sets `failbit` and leaves `tile` as it was.
std::istream& operator>>(std::istream& in, Tile*& tile);

}  // namespace maze
