/* The one-die game in plain C on one core, as a speed to compare with.

   baseline solve TARGET   two seats, by Newton's method on each pair of scores
   baseline three TARGET   three seats, by iterating each triple of scores until it settles
   baseline play GAMES     hold-20 against hold-25, a die at a time

   Each prints the first seat's chance. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST = 1000 };
static int target;
static double *table;

/* The mean over a roll from `row`, rows being `stride` apart; a 3 is worth `bust`. */
static inline double rolled(const double *row, int stride, double bust) {
    return (bust + row[6 * stride] + row[5 * stride] + row[4 * stride] + row[2 * stride] +
            row[stride]) * (1.0 / 6);
}

typedef struct { double win, bust; } Turn;

static Turn best_turn(int mine, int theirs, double after_bust) {
    static double win[LARGEST + 7], bust[LARGEST + 7]; /* By score plus turn total. */
    for (int sum = target; sum < target + 6; sum++) win[sum] = 1, bust[sum] = 0;
    for (int sum = target - 1; sum >= mine; sum--) {
        double bank = 1 - table[theirs * target + sum], roll = rolled(win + sum, 1, after_bust);
        if (sum > mine && bank >= roll) win[sum] = bank, bust[sum] = 0;
        else win[sum] = roll, bust[sum] = rolled(bust + sum, 1, 1);
    }
    return (Turn){win[mine], bust[mine]};
}

static double two_seats(void) {
    table = calloc((size_t)target * target, sizeof *table);
    for (int low = target - 1; low >= 0; low--) {
        double behind = 0.5, ahead = 0.5;
        for (int high = target - 1; high >= low; high--) {
            for (double step = 1; step > 1e-13;) {
                Turn a = best_turn(low, high, 1 - ahead), b = best_turn(high, low, 1 - behind);
                double off_a = a.win - behind, off_b = b.win - ahead, keep = 1 - a.bust * b.bust;
                double move_a = (off_a - a.bust * off_b) / keep, move_b = off_b - b.bust * move_a;
                behind += move_a, ahead += move_b, step = fmax(fabs(move_a), fabs(move_b));
            }
            table[low * target + high] = behind, table[high * target + low] = ahead;
        }
    }
    return table[0];
}

static double *chances(int first, int second, int third) {
    return table + 3 * (((size_t)first * target + second) * target + third);
}

static double improve(int mine, int second, int third) {
    static double win[LARGEST + 7][3];
    for (int sum = target; sum < target + 6; sum++) memcpy(win[sum], (double[]){1, 0, 0}, 24);
    const double *bust = chances(second, third, mine);
    for (int sum = target - 1; sum >= mine; sum--) {
        const double *bank = chances(second, third, sum);
        for (int seat = 0; seat < 3; seat++)
            win[sum][seat] = rolled(&win[sum][seat], 3, bust[(seat + 2) % 3]);
        if (sum > mine && bank[2] >= win[sum][0])
            for (int seat = 0; seat < 3; seat++) win[sum][seat] = bank[(seat + 2) % 3];
    }
    double *stored = chances(mine, second, third), step = 0;
    for (int seat = 0; seat < 3; seat++) step = fmax(step, fabs(win[mine][seat] - stored[seat]));
    memcpy(stored, win[mine], 24);
    return step;
}

static double three_seats(void) {
    table = calloc((size_t)3 * target * target * target, sizeof *table);
    for (int a = target - 1; a >= 0; a--)
        for (int b = target - 1; b >= a; b--)
            for (int c = target - 1; c >= a; c--)
                for (int pass = 0; pass < 300; pass++) {
                    double step = improve(c, a, b);
                    step = fmax(step, improve(b, c, a));
                    if (fmax(step, improve(a, b, c)) < 1e-11) break;
                }
    return table[0];
}

static double play(long games) {
    uint64_t state = 88172645463325252u;
    long wins = 0;
    for (long game = 0; game < games; game++) {
        int need[2] = {100, 100}, seat = 1;
        while (need[seat] > 0) {
            seat = !seat;
            int goal = 20 + 5 * seat, total = 0, face = 0;
            while (face != 3 && total < goal && total < need[seat]) {
                state = state * 6364136223846793005u + 1442695040888963407u;
                total += face = 1 + (int)((state >> 32) * 6 >> 32);
            }
            if (face != 3) need[seat] -= total;
        }
        wins += seat == 0;
    }
    return (double)wins / games;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    if (!strcmp(argv[1], "play")) return printf("%.6f\n", play(atol(argv[2]))) < 0;
    target = atoi(argv[2]);
    if (target < 1 || target > LARGEST) return 2;
    return printf("%.12f\n", strcmp(argv[1], "three") ? two_seats() : three_seats()) < 0;
}
