/* number.h - small arithmetic that gives the same answer on every machine. */
#ifndef TILEMAZE_BASE_NUMBER_H
#define TILEMAZE_BASE_NUMBER_H

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_gcd(int a, int b)
{
    while (b) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Unlike a cast, these are right below zero. */
static inline int int_floor(double value)
{
    const int whole = (int)value;
    return whole - (value < whole);
}

static inline int int_ceil(double value)
{
    const int whole = (int)value;
    return whole + (value > whole);
}

static inline int sign_of(double value)
{
    return (value > 0) - (value < 0);
}

static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_abs(double value)
{
    return value < 0 ? -value : value;
}

#endif
