/* Attributes that say where code and data go. */

#ifndef EZE_SECTIONS_H
#define EZE_SECTIONS_H

#define EZ_SECTION(name) __attribute__((__section__(name)))

/* One of the four 8 KB banks of local memory, 0 to 3. */
#define EZ_TEXT_BANK(bank) EZ_SECTION(".text.bank" #bank)
#define EZ_DATA_BANK(bank) EZ_SECTION(".data.bank" #bank)
#define EZ_BSS_BANK(bank) EZ_SECTION(".bss.bank" #bank)

/* The DRAM, which all cores and the host share. */
#define EZ_SHARED_DATA EZ_SECTION("shared_dram")
#define EZ_SHARED_TEXT EZ_SECTION("code_dram")

/* A function that only the host names, as a job or an entry point. */
#define EZ_KERNEL __attribute__((__used__, __retain__))

/* Defines the first of as many zeroed elements as the largest group has cores:

     EZ_WORKGROUP(int, sums);
     EZ_WORKGROUP_ARRAY(sums)[ez_config.core_index] = 1; */
#define EZ_WORKGROUP(type, name)                                               \
  type name EZ_SECTION(".bss." #name "@workgroup")

/* Hides the variable's size from the compiler, which knows of one element. */
#define EZ_WORKGROUP_ARRAY(name)                                               \
  __extension__({                                                              \
    __typeof__(name) *ez_first_ = &(name);                                     \
    __asm__("" : "+r"(ez_first_));                                             \
    ez_first_;                                                                 \
  })

#endif
