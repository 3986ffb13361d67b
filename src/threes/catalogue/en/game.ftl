# The built-in games, and the names of their boxes and hands.
# A summary lets a newcomer tell whether it is the game they know; `about` says how the dice score.

game-push =
    .title = One-die Threes
    .summary = One die. Roll and add as long as you dare; a 3 wipes out the turn. First to 100.
game-low =
    .title = Five-dice Threes
    .summary = Five dice. Keep at least one each roll; 3s count zero, and the lowest total wins.
    .about = A 3 counts 0, and every other die counts its face. Low is good: five 3s score 0, which is called shooting the moon.
    .cheer = { $name } shoots the moon!
game-pig =
    .title = Pig
    .summary = One die, as in one-die Threes, but it is a 1 that wipes out the turn.
game-two-dice-pig =
    .title = Two-dice Pig
    .summary = Two dice. One 1 wipes out the turn; two 1s wipe out your whole score.
    .about = A roll scores both dice. One 1 is a bust: the turn ends, and its points are lost. Two 1s end the turn and also send your score back to 0.
game-midnight =
    .title = Midnight
    .summary = Six dice. Keep a 1 and a 4 to qualify; the other four count, and highest wins.
    .about = With a 1 and a 4 among the six, you score the sum of the other four, 24 at best. Without both, you score 0.
    .cheer = { $name } rolls a perfect 24!
game-yacht =
    .title = Yacht
    .summary = Five dice, three rolls a turn, twelve boxes to fill. The highest total wins.
    .cheer = { $name } rolls a Yacht!
game-farkle =
    .title = Farkle
    .summary = Six dice. Keep what scores, then roll on or bank; no score, no turn. To 10,000.
game-poker-dice =
    .title = Poker dice
    .summary = Five dice with the faces 9, 10, J, Q, K and A. Three rolls; the best hand wins.
    .about = From the best down, the hands are five alike, four alike, a full house, a straight (9 to K, or 10 to A), three alike, two pairs, a pair, and nothing. Within a kind, compare the faces that make it, the larger group first, and then the other dice, high first.
    .cheer = { $name } rolls five aces!
game-perfect-turn = { $name } has a perfect turn!


game-box-ones = Ones
game-box-twos = Twos
game-box-threes = Threes
game-box-fours = Fours
game-box-fives = Fives
game-box-sixes = Sixes
game-box-full-house = Full house
game-box-four-of-a-kind = Four of a kind
game-box-little-straight = Little straight
game-box-big-straight = Big straight
game-box-choice = Choice
game-box-yacht = Yacht

# On the card, within a sentence, and as a sentence.
game-hand-nothing = Nothing
    .with-dice = nothing, { $dice }
    .made = Nothing.
game-hand-pair = Pair
    .with-dice = a pair, { $dice }
    .made = A pair.
game-hand-two-pairs = Two pairs
    .with-dice = two pairs, { $dice }
    .made = Two pairs.
game-hand-three-alike = Three alike
    .with-dice = three alike, { $dice }
    .made = Three alike.
game-hand-straight = Straight
    .with-dice = a straight, { $dice }
    .made = A straight.
game-hand-full-house = Full house
    .with-dice = a full house, { $dice }
    .made = A full house.
game-hand-four-alike = Four alike
    .with-dice = four alike, { $dice }
    .made = Four alike.
game-hand-five-alike = Five alike
    .with-dice = five alike, { $dice }
    .made = Five alike.
