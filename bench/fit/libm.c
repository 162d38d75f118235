/* Integrates two of newlib's special functions, and prints a value of each. */
#include <math.h>
#include <stdio.h>

static double power(double x) { return pow(x, 1.7); }
static double bessel(double x) { return jn(3, x) + yn(2, x); }

static double (*const functions[])(double) = {
    erf,  j0,    j1,    y0,    y1,   lgamma, tgamma, power, bessel, sin, tan,
    asin, atanh, asinh, expm1, cosh, log1p,  log10,  cbrt,  atan,   exp2};
static float (*const singles[])(float) = {erfcf, j0f,    y1f,    lgammaf,
                                          tanf,  acosf,  asinhf, expm1f,
                                          sinhf, log1pf, cbrtf,  atanf};
enum { COUNT = sizeof functions / sizeof *functions };

static double integrate(double (*function)(double), double to, int steps) {
  double sum = 0, step = to / steps;
  for (int i = 0; i < steps; i++)
    sum += function((i + 0.5) * step);
  return sum * step;
}

int main(int input) {
  for (int i = 0; i < COUNT; i++)
    printf("%.12g\n", functions[i](input ? 0.3 : 0.7));
  for (int i = 0; i < sizeof singles / sizeof *singles; i++)
    printf("%.6g\n", singles[i](input ? 0.3f : 0.7f));
  printf("%.12g\n", integrate(j0, input ? 12 : 9, input ? 300 : 200));
  printf("%.12g\n", integrate(lgamma, input ? 7 : 10, input ? 300 : 200));
  return 0;
}
