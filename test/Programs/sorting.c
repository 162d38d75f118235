// Three sorts must agree, on signed keys over the whole range.

#include "check.h"

enum { N = 200 };
static int32_t keys[3][N];

static void swap(int32_t *a, int32_t *b) {
  int32_t old = *a;
  *a = *b;
  *b = old;
}

static void insertion_sort(int32_t *v, int n) {
  for (int i = 1; i < n; i++)
    for (int j = i; j > 0 && v[j - 1] > v[j]; j--)
      swap(v + j - 1, v + j);
}

static void quick_sort(int32_t *first, int32_t *last) {
  if (last - first < 2)
    return;
  int32_t *split = first;
  for (int32_t *p = first + 1; p != last; p++)
    if (*p < *first)
      swap(++split, p);
  swap(first, split);
  quick_sort(first, split);
  quick_sort(split + 1, last);
}

static void sift_down(int32_t *v, int parent, int n) {
  for (int child; (child = 2 * parent + 1) < n; parent = child) {
    child += child + 1 < n && v[child + 1] > v[child];
    if (v[parent] >= v[child])
      return;
    swap(v + parent, v + child);
  }
}

static void heap_sort(int32_t *v, int n) {
  for (int i = n / 2; i--;)
    sift_down(v, i, n);
  while (--n > 0) {
    swap(v, v + n);
    sift_down(v, 0, n);
  }
}

int main(void) {
  uint32_t seed = OPAQUE(1);
  for (int i = 0; i < N; i++)
    keys[0][i] = keys[1][i] = keys[2][i] = (int32_t)next_random(&seed);
  insertion_sort(keys[0], N);
  quick_sort(keys[1], keys[1] + N);
  heap_sort(keys[2], N);
  for (int i = 1; i < N; i++)
    CHECK((int64_t)keys[0][i] - keys[0][i - 1] > 0);
  for (int i = 0; i < N; i++)
    CHECK(keys[1][i] == keys[0][i] && keys[2][i] == keys[0][i]);
}
