// Compresses the file "original" to "compressed", and that to "restored".

#include <stdbool.h>
#include <stdio.h>
#include <zlib.h>

enum { CHUNK = 4096 };

// Feeds one file through deflate or inflate into another.
static bool pump(z_stream *stream, int (*step)(z_stream *, int),
                 const char *from, const char *to) {
  static unsigned char input[CHUNK], output[CHUNK];
  FILE *source = fopen(from, "rb"), *sink = fopen(to, "wb");
  if (!source || !sink)
    return false;
  int status = Z_OK;
  while (status == Z_OK) {
    if (!stream->avail_in) {
      stream->next_in = input;
      stream->avail_in = fread(input, 1, CHUNK, source);
    }
    stream->next_out = output;
    stream->avail_out = CHUNK;
    status = step(stream, stream->avail_in ? Z_NO_FLUSH : Z_FINISH);
    fwrite(output, 1, CHUNK - stream->avail_out, sink);
  }
  return !fclose(source) && !fclose(sink) && status == Z_STREAM_END;
}

int main(void) {
  z_stream packer = {0}, unpacker = {0};
  if (deflateInit(&packer, Z_DEFAULT_COMPRESSION) != Z_OK ||
      !pump(&packer, deflate, "original", "compressed"))
    return 1;
  deflateEnd(&packer);
  if (inflateInit(&unpacker) != Z_OK ||
      !pump(&unpacker, inflate, "compressed", "restored"))
    return 2;
  inflateEnd(&unpacker);
  return 0;
}
