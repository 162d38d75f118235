/* Decodes a short sound, and then its second half again. */
#include "../linked/sample.h"
#include <stb/stb_vorbis.h>

static void play(stb_vorbis *sound) {
  short samples[256];
  for (int count; (count = stb_vorbis_get_samples_short_interleaved(
                       sound, 2, samples, 256));)
    mix_bytes(samples, 4 * count);
}

int main(int input) {
  stb_vorbis *sound =
      stb_vorbis_open_filename(input ? "second.oga" : "first.oga", NULL, NULL);
  if (!sound)
    return 1;
  printf("%.3f s\n", stb_vorbis_stream_length_in_seconds(sound));
  play(sound);
  if (!stb_vorbis_seek(sound, stb_vorbis_stream_length_in_samples(sound) / 2))
    return 1;
  play(sound);
  stb_vorbis_close(sound);
  return report();
}
