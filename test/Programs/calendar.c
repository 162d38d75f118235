// Dates to day numbers and back: signed division around zero.

#include "check.h"

struct date {
  int16_t year;
  uint8_t month, day;
};

static int floor_divide(int a, int b) { return a / b - (a % b < 0); }

static int days_since_1970(struct date date) {
  int year = date.year - (date.month < 3), month = (date.month + 9) % 12;
  int leaps =
      floor_divide(year, 4) - floor_divide(year, 100) + floor_divide(year, 400);
  return 365 * year + leaps + (153 * month + 2) / 5 + date.day - 719469;
}

static struct date date_of(int days) {
  int era = floor_divide(days + 719468, 146097);
  int day = days + 719468 - era * 146097;
  int year = (day - day / 1460 + day / 36524 - day / 146096) / 365;
  day -= 365 * year + year / 4 - year / 100;
  int month = (5 * day + 2) / 153;
  return (struct date){(int16_t)(era * 400 + year + (month >= 10)),
                       (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1};
}

int main(void) {
  struct date leap_day = date_of(OPAQUE(11016));
  CHECK(leap_day.year == 2000 && leap_day.month == 2 && leap_day.day == 29);
  for (int days = OPAQUE(-1000000); days < 1000000; days += 9973)
    CHECK(days_since_1970(date_of(days)) == days);
}
