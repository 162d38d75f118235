// Interrupts.

routine ez_irq_attach
	lsl r0,r0,#2
	sub r1,r1,r0
	lsl r1,r1,#7
	add r1,r1,#0xE8			// b
	b 2f
done ez_irq_attach

routine ez_irq_mask
	movfs r2,imask
	eor r1,r1,r2
	and r1,r1,r0
	eor r1,r1,r2
	movts imask,r1
	b .Lreturn
done ez_irq_mask

routine ez_irq_restore
	gid
	sub r0,r0,#0
	bne .Lreturn
	gie
	b .Lreturn
done ez_irq_restore

routine ez_irq_clear
	mov r2,#0x430			// ILATCL
	b 1f
done ez_irq_clear

routine ez_irq_set
	mov r2,#0x42C			// ILATST
1:	movt r2,#0xF
	lsl r0,r0,#20
	orr r0,r0,r2
2:	str r1,[r0]
.Lreturn:
	rts
done ez_irq_set
