/* Packs rectangles whose sizes come from Perlin noise. */
#include "sample.h"
#define STB_PERLIN_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_perlin.h>
#include <stb/stb_rect_pack.h>

enum { COUNT = 40, SIDE = 128 };
static stbrp_rect rectangles[COUNT];
static stbrp_node nodes[SIDE];

int main(void) {
  for (int i = 0; i < COUNT; i++) {
    rectangles[i].w =
        16 + 8 * stb_perlin_fbm_noise3(i * 0.3f, 0.5f, 0, 2, 0.5f, 3);
    rectangles[i].h = 16 + 8 * stb_perlin_noise3(0.1f, i * 0.7f, 0.2f, 0, 0, 0);
  }
  stbrp_context packer;
  stbrp_init_target(&packer, SIDE, SIDE, nodes, SIDE);
  mix(stbrp_pack_rects(&packer, rectangles, COUNT));
  mix_bytes(rectangles, sizeof rectangles);
  return report();
}
