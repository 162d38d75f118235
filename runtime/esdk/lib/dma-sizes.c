// e-lib: a table that no header declares, but that programs use all the same.

#include <e_dma.h>

// The widest element for the low three bits of both addresses and the size.
const unsigned dma_data_size[8] = {E_DMA_DWORD, E_DMA_BYTE, E_DMA_HWORD,
                                   E_DMA_BYTE,  E_DMA_WORD, E_DMA_BYTE,
                                   E_DMA_HWORD, E_DMA_BYTE};
