// Dijkstra's algorithm must agree with Floyd and Warshall's.

#include "check.h"

enum { N = 14, FAR = 60000 };
static uint16_t edge[N][N], all_pairs[N][N];

static void floyd_warshall(void) {
  for (int via = 0; via < N; via++)
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++)
        if (all_pairs[i][via] + all_pairs[via][j] < all_pairs[i][j])
          all_pairs[i][j] = all_pairs[i][via] + all_pairs[via][j];
}

static void check_from(int source) {
  int distance[N];
  for (int i = 0; i < N; i++)
    distance[i] = i == source ? 0 : FAR;
  for (unsigned open = (1 << N) - 1; open;) {
    int nearest = -1;
    for (int i = 0; i < N; i++)
      if (open >> i & 1 && (nearest < 0 || distance[i] < distance[nearest]))
        nearest = i;
    open &= ~(1u << nearest);
    CHECK(distance[nearest] == all_pairs[source][nearest]);
    for (int i = 0; i < N; i++)
      if (distance[nearest] + edge[nearest][i] < distance[i])
        distance[i] = distance[nearest] + edge[nearest][i];
  }
}

int main(void) {
  uint32_t seed = OPAQUE(99);
  for (int i = 0; i < N; i++)
    for (int j = 0; j < N; j++)
      all_pairs[i][j] = edge[i][j] = i == j ? 0 : next_random(&seed) % FAR;
  floyd_warshall();
  for (int source = 0; source < N; source++)
    check_from(source);
}
