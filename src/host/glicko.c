/* The steps of Glicko-2, under the paper's own letters. */
#include "host/glicko.h"

#include <glib.h>
#include <math.h>

static const double SCALE = 173.7178, TOLERANCE = 0.000001;

/* Lichess's figures, which suit one short game at a time. */
static const double START = 1500, WIDEST = 500, NARROWEST = 45, PROVISIONAL = 110;
static const double VOLATILITY = 0.09, MOST_VOLATILE = 0.1, TAU = 0.75, LARGEST_CHANGE = 700;

/* At the usual volatility, a year's rest takes a deviation from 60 to PROVISIONAL. */
static const double PERIODS_A_WEEK = 2.0 / 3;

/* So that a rating is never 0, which stands for none. */
static const double LOWEST = 100;

static double square(double x)
{
    return x * x;
}

typedef struct {
    double delta, phi, v, a, tau;
} Step5;

static double f(const Step5 *step, double x)
{
    double spread = square(step->phi) + step->v + exp(x);
    return exp(x) * (square(step->delta) - spread) / (2 * square(spread)) -
           (x - step->a) / square(step->tau);
}

/* The root of `f`, by the Illinois method. */
static double new_volatility(const Step5 *step)
{
    double excess = square(step->delta) - square(step->phi) - step->v;
    double a = step->a;
    double b = excess > 0 ? log(excess) : a - step->tau;
    while (excess <= 0 && f(step, b) < 0)
        b -= step->tau;
    double f_a = f(step, a), f_b = f(step, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * f_a / (f_b - f_a);
        double f_c = f(step, c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return exp(a / 2);
}

/* `periods` is the time that step 6 allows for. */
static Glicko update(Glicko player, const GlickoGame *games, int count, double tau, int periods)
{
    double information = 0, surprise = 0;
    for (int i = 0; i < count; i++) {
        Glicko rival = games[i].rival;
        double g = 1 / sqrt(1 + 3 * square(rival.deviation / SCALE / G_PI));
        double expected = 1 / (1 + exp(-g * (player.rating - rival.rating) / SCALE));
        information += square(g) * expected * (1 - expected);
        surprise += g * (games[i].score - expected);
    }
    double phi = player.deviation / SCALE, v = 1 / information;
    double sigma =
        new_volatility(&(Step5){v * surprise, phi, v, log(square(player.volatility)), tau});
    double new_phi = 1 / sqrt(1 / (square(phi) + periods * square(sigma)) + information);
    return (Glicko){player.rating + SCALE * square(new_phi) * surprise, SCALE * new_phi, sigma};
}

Glicko glicko_period(Glicko player, const GlickoGame *games, int count, double tau)
{
    return update(player, games, count, tau, 1);
}

Glicko glicko_new(void)
{
    return (Glicko){START, WIDEST, VOLATILITY};
}

Glicko glicko_rested(Glicko player, double weeks)
{
    double periods = MAX(weeks, 0) * PERIODS_A_WEEK;
    double variance = square(player.deviation) + periods * square(SCALE * player.volatility);
    player.deviation = MIN(sqrt(variance), WIDEST);
    return player;
}

Glicko glicko_after_duel(Glicko player, Glicko rival, double score)
{
    Glicko after = glicko_period(player, &(GlickoGame){rival, score}, 1, TAU);
    after.deviation = update(player, &(GlickoGame){rival, score}, 1, TAU, 0).deviation;
    after.rating =
        CLAMP(after.rating, player.rating - LARGEST_CHANGE, player.rating + LARGEST_CHANGE);
    after.volatility = MIN(after.volatility, MOST_VOLATILE);
    after.rating = MAX(after.rating, LOWEST);
    after.deviation = CLAMP(after.deviation, NARROWEST, WIDEST);
    return after;
}

bool glicko_is_provisional(Glicko player)
{
    return player.deviation >= PROVISIONAL;
}
