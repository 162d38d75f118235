// Complex float division. It is done in double, since on the FPU a small
// intermediate result would be flushed to zero.

_Complex double __divdc3(double a, double b, double c, double d);

_Complex float __divsc3(float a, float b, float c, float d) {
  return __divdc3(a, b, c, d);
}
