/* Passes numbers through libiberty's hash table, splay tree and heap. */
#include "sample.h"
#include <fibheap.h>
#include <hashtab.h>
#include <splay-tree.h>
#include <stdlib.h>

void *xmalloc(size_t size) { return malloc(size); }
void *xcalloc(size_t count, size_t size) { return calloc(count, size); }
void *xrealloc(void *block, size_t size) { return realloc(block, size); }

static int visit(splay_tree_node node, void *heap) {
  fibheap_insert(heap, node->value, (void *)node->key);
  return 0;
}

int main(void) {
  htab_t seen = htab_create(4, htab_hash_pointer, htab_eq_pointer, NULL);
  splay_tree tree = splay_tree_new(splay_tree_compare_ints, NULL, NULL);
  for (int i = 0; i < 200; i++) {
    unsigned key = 2 + next_random() % 150;
    void **slot = htab_find_slot(seen, (void *)key, INSERT);
    if (*slot)
      splay_tree_remove(tree, key);
    else
      splay_tree_insert(tree, key, next_random() >> 1);
    *slot = (void *)key;
  }
  fibheap_t heap = fibheap_new();
  splay_tree_foreach(tree, visit, heap);
  while (!fibheap_empty(heap))
    mix((unsigned)fibheap_extract_min(heap));
  return report();
}
