eze_sysroot_object(crt0.o crt0.S)
eze_sysroot_object(crt0-esdk.o crt0-esdk.S)
eze_sysroot_object(crt0-jobs.o crt0-jobs.S)
