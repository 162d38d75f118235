// Double subtraction.

double __adddf3(double x, double y);

double __subdf3(double x, double y) { return __adddf3(x, -y); }
