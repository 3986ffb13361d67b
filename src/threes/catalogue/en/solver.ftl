# Rules that are beyond the solver.

solver-unknown-match = No solver knows the match { $match }, so it has no values.
solver-unknown-setting = No solver knows { $name } = { $value }, so it has no values.
solver-turn-without-score = A turn of this game can go on too long, without a score to show for it.
solver-turn-in-circles = A turn of this game can go round in circles for ever.
solver-turn-too-long = A turn of this game can last for over { $moves } moves.
solver-turn-too-wide = A turn of this game has over { $branches } branches: too many to solve.
solver-busts-too-rare = Busts are so rare in this game that turns are too long to solve.
solver-hardly-ends = Points are lost so much faster than they are won that this game would hardly ever end.
solver-cannot-list = Every position can be listed only for a race, or for one round without chips. For anything else, ask for a hint.
# $needs is such as "no chips".
solver-no-head-starts = head-start applies only with { $needs }.
