// The records that the loader fills. They are in assembly so that the compiler
// cannot take them for constants.

	.macro record name, section, size
	.section \section,"aw",@progbits
	.balign 8
	.global \name
	.type \name,@object
\name:	.space \size
	.size \name,\size
	.endm

	record e_group_config, workgroup_cfg, 40
	record e_emem_config, ext_mem_cfg, 8
