# Which folder may use which. A folder may also use whatever those that it uses may. Its PUBLIC
# headers, in include/maze, count as part of it. check_includes.cmake holds the sources to this.

maze_folder(base        PUBLIC diagnostic progress)
maze_folder(model       USES base
                        PUBLIC direction document graph grid jump layout limits place shape)
maze_folder(search      USES model)
maze_folder(formats     USES search           PUBLIC format pairs)
maze_folder(formats/json USES formats)
maze_folder(search/pathfinder USES search     PUBLIC pathfinder)
maze_folder(search/routes USES search/pathfinder PUBLIC pairs solve)
maze_folder(check       USES search/routes    PUBLIC check difficulty)
maze_folder(generate/m1 USES model            PUBLIC generate)
maze_folder(generate/m2 USES model            PUBLIC generate)
maze_folder(generate    USES check generate/m1 generate/m2)
maze_folder(load        USES formats/json generate PUBLIC load picture)
maze_folder(drawing     USES formats search/routes PUBLIC book drawing graphics painter)
maze_folder(drawing/book USES drawing generate)
maze_folder(board       USES model            PUBLIC node node_maze tile tile_maze)
maze_folder(game        USES board generate   PUBLIC match play_options)
maze_folder(record      USES game load drawing)
maze_folder(line        USES record           PUBLIC maze_game)
maze_folder(operations  USES load drawing     PUBLIC operations)
maze_folder(png         USES formats          PUBLIC image)
maze_folder(scan        USES png search/routes load  PUBLIC scan)
maze_folder(picture/paint USES drawing png)

maze_front_end(terminal)
maze_front_end(server/protocol)
maze_front_end(arena/child)
maze_front_end(server USES server/protocol arena/child)
maze_front_end(arena/bots   USES arena/child)
maze_front_end(arena/kit)
maze_front_end(arena/grade  USES arena/child arena/kit)
maze_front_end(arena/report USES arena/bots arena/grade)
maze_front_end(server/task USES server/protocol)
maze_front_end(cli    USES terminal server server/task arena/report)
maze_front_end(manual USES cli)

# All that a front end may include beyond the public headers.
set(front_end_headers
  base/csv.hpp        # users' text in a spreadsheet
  base/file.hpp       # files that are complete or absent
  base/random.hpp     # numbers that a seed gives everywhere
  base/text.hpp       # users' text, made safe to show and measured
  formats/picture_kind.hpp  # whether a file is a picture
  model/plan.hpp      # where a place lies
  operations/json.hpp  # the JSON of replay, grade and arena is written like that of check
  operations/options.hpp  # their options are described like those of the operations
  generate/kind.hpp   # the names of shapes
  game/session.hpp    # a game in progress
  game/bot_clock.hpp  # when a bot moves
  game/run.hpp        # running along a corridor
  game/sight.hpp      # what a viewer may see
  record/history.hpp  # output.txt
  record/save.hpp     # the text of a save
  record/save_file.hpp  # saving as a game goes
  record/answer.hpp   # checking a file of moves
  drawing/braille.hpp  # a shape in characters
  record/wording.hpp  # the words that all front ends share
)
