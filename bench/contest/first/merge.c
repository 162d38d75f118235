/* Merges the sorted runs src[0..mid) and src[mid..n) into dst. */
void kernel(int *dst, const int *src, int mid, int n) {
  int i = 0, j = mid, k = 0;
  while (i < mid && j < n) {
    if (src[i] <= src[j])
      dst[k++] = src[i++];
    else
      dst[k++] = src[j++];
  }
  while (i < mid)
    dst[k++] = src[i++];
  while (j < n)
    dst[k++] = src[j++];
}
