"""A depth-first bot. Try it with: maze arena race runner --run 'python3 bot.py'"""
import json
import sys

BACK = str.maketrans("NESW", "SWNE")
tried = {}  # how often each exit of each place has been taken
came_by = ""

for line in sys.stdin:
    turn = json.loads(line)
    if turn["type"] != "turn":
        continue
    if not turn["exits"]:
        break
    if turn["place"] not in tried:
        # The way back counts as half tried, so it is taken after all the others.
        way_back = None if turn["jumps"] else came_by.translate(BACK)
        tried[turn["place"]] = {way: 0.5 if way == way_back else 0 for way in turn["exits"]}
    counts = tried[turn["place"]]
    came_by = min(counts, key=counts.get)
    counts[came_by] += 1
    print(came_by, flush=True)
