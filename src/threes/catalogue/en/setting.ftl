# House rules as a menu offers them: each setting, and after it each of its choices.

setting-target = Target
    .help = The first player to bank this many points wins.
setting-target-reached = Target
    .help = The first player to reach this many points wins.
setting-target-ends = Target
    .help = Banking this many ends the game.
setting-finish = Finish
    .help = What happens once a player has banked the target.
setting-finish-first = First there wins
    .help = They win at once.
setting-finish-round = Finish the round
    .help = The seats after them play, so turns are equal.
setting-finish-last-turn = One last turn
    .help = Every other player has one more turn.
setting-head-start = Head start
    .help = The points that each player begins with, by seat (0,20) or by name (Bob:20).

setting-rounds = Rounds
    .help = How many turns everyone takes.
setting-turns = Rounds
    .help = How many turns everyone takes. A game of rounds has no target.
setting-chips = Chips
    .help = Each player's starting stack. Every round costs one, and its winner takes the pot.
setting-ties = Ties
    .help = What happens to the pot when a round is tied.
setting-ties-rolloff = Roll off
    .help = The tied players take one more turn for the pot.
setting-ties-carry = Carry the pot
    .help = The pot stays for the next round, and grows.
setting-ties-ante = Pay and roll off
    .help = The tied players each add a chip, and take one more turn for the pot.
setting-lead = Lead
    .help = Who plays first in the next round.
setting-lead-rotate = Next seat
    .help = The lead moves one seat on each round.
setting-lead-same = Same order
    .help = The first seat leads every round.
setting-lead-winner = Winner
    .help = The winner of a round leads the next.
setting-lead-loser = Loser
    .help = The worst score of a round leads the next.
setting-beaten = When beaten
    .help = What a player does who can no longer win or tie the round.
setting-beaten-play-on = Play on
    .help = Every turn is played to its end.
setting-beaten-stop = Stop
    .help = A turn ends once the dice kept can no longer win or tie.

setting-dead = Dead number
    .help = The face that busts a turn.
setting-two-dice-dead = Dead number
    .help = One of these busts a turn, and two wipe out your score.
setting-bust = Bust
    .help = What the dead number does.
setting-bust-void = Lose the turn
    .help = The turn ends and its points are lost.
setting-bust-double = Double the bust
    .help = Only two dead numbers in a row lose the turn.
# "To be safe" is to reach the safety, below.
setting-bust-penalty = Penalty
    .help = Keep the turn less a penalty, so roll on (or bank to be safe).
setting-bust-points = Threes are points
    .help = Nothing busts: a race for small children.
setting-penalty = Penalty
    .help = The points that the dead number costs.
setting-max-rolls = Rolls a turn
    .help = The turn banks itself after this many rolls.
setting-safety = Safety
    .help = From this many points on, the dead number banks the turn.
setting-safety-on = Safety counts
    .help = Which points must have reached the safety.
setting-safety-on-turn = This turn
    .help = Safe once the turn total has reached it.
setting-safety-on-score = Banked score
    .help = Safe for good once the banked score has reached it.

setting-five-sixes = Five 6s
    .help = What five 6s do, over any number of rolls.
setting-five-sixes-plain = Score 30
    .help = Five 6s score 30, like any other dice.
setting-five-sixes-minus-30 = Score -30
    .help = Five 6s, over any number of rolls, score -30.
setting-five-sixes-win = Win the round
    .help = Five 6s, over any number of rolls, win the round at once.
setting-free-roll = Free roll
    .help = Whether a player may keep none of a roll.
setting-free-roll-never = Never
    .help = At least one die is kept from every roll.
setting-free-roll-once = Once a turn
    .help = Once in a turn, from a roll of two dice or more, you may keep none. Then you must keep at least two from the next roll.
setting-bar-rules = Bar rules
    .help = For 10 chips. The winner leads, five 6s win the round, and a beaten turn stops.

setting-yacht-scoring = Scoring
    .help = What the dice are worth.
setting-yacht-scoring-classic = Classic
    .help = Two straights of five dice, and no bonus.
setting-yacht-scoring-modern = Modern
    .help = As in video games: a straight of four, and a bonus of 35.

setting-farkle-scoring = Scoring
    .help = What the dice are worth.
setting-farkle-scoring-common = Common
    .help = 1s, 5s, three or more alike, a straight and three pairs.
setting-farkle-scoring-simple = Simple
    .help = Only 1s, 5s and three alike. Three 1s score 1,000.
setting-opening = Opening
    .help = The least that a player on 0 may bank; 0 switches it off.
setting-three-ones = Three 1s
    .help = What three 1s score.
setting-more-alike = Four or more alike
    .help = What four, five and six alike score.
setting-more-alike-flat = Flat
    .help = Four, five and six alike score 1,000, 2,000 and 3,000.
setting-more-alike-double = Doubling
    .help = Four, five and six alike score 2, 4 and 8 times the three.
setting-more-alike-add = Adding
    .help = Four, five and six alike score 2, 3 and 4 times the three.
setting-more-alike-parts = Nothing extra
    .help = Four, five and six alike score only as their parts.
setting-straight = Straight
    .help = What 1 to 6 scores; with 0, only its parts score.
setting-short-straight = Short straight
    .help = What 1 to 5, or 2 to 6, scores; with 0, only its parts score.
setting-three-pairs = Three pairs
    .help = What three pairs of different faces score; with 0, only their parts score.
setting-four-and-pair = Four and a pair
    .help = What four alike and a pair score; with 0, only their parts score.
setting-two-triples = Two triples
    .help = What two threes of a kind score; with 0, only their parts score.
setting-three-farkles = Three farkles
    .help = What a third farkle in a row costs; 0 switches it off.
setting-hot-dice = Hot dice
    .help = What a player does when all six dice have scored.
setting-hot-dice-may = Roll or bank
    .help = When all six have scored, you may bank or roll them all again.
setting-hot-dice-must = Must roll
    .help = When all six have scored, you must roll them all again.

# What a setting takes. Names of settings, and their values, are typed, so they stay English.

setting-numbers =
    { $step ->
        [1] a whole number from { $least } to { $most }
       *[other] a multiple of { $step } from { $least } to { $most }
    }
setting-numbers-by-seat = { setting-numbers } for each player

# A game with no house rules, among its presets.

setting-usual = Usual rules

# What a setting "applies only with".

setting-needs-value = { $name } = { $values }
setting-needs-an-end = a turn that must end: with bust = points, set max-rolls
setting-needs-rounds = more than one round
setting-needs-round-by-round = one round or chips
setting-needs-no-chips = no chips
