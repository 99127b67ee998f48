fray: 1
name: Fencing lesson
description: >-
  The master can't see your blow before it falls, but remembers every one before it. Repeat
  yourself, even in a pattern, and you will be parried and cut. Keep changing direction, set a
  habit only to break it, and move your own guard as well.
use: [standard]
map: |
  ###########
  #=.......=#
  #.........#
  #....DM...#
  #.........#
  #=.......=#
  ###########
sides:
  blue: {control: human}
  red: {control: ai}
units:
  D: {kind: duellist, side: blue}
  M: {kind: fencing_master, side: red, hp: 54, armor: 0} # no match for a pupil it can't read
