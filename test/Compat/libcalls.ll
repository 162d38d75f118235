; Every routine that LLVM calls for an operation must be in our runtime.
; RUN: eze-cc %s -fno-whole-program -mlocal-memory=128K -u all -o %t

define i32 @main() {
  ret i32 0
}

define void @all(ptr %to, ptr %from, i32 %i32.a, i64 %i64.a, i64 %i64.b, float %float.a,
                 float %float.b, double %double.a, double %double.b) minsize optsize {
entry:
  %0 = fadd float %float.a, %float.b
  store volatile float %0, ptr %to
  %1 = fsub float %float.a, %float.b
  store volatile float %1, ptr %to
  %2 = fmul float %float.a, %float.b
  store volatile float %2, ptr %to
  %3 = fdiv float %float.a, %float.b
  store volatile float %3, ptr %to
  %4 = frem float %float.a, %float.b
  store volatile float %4, ptr %to
  %5 = fcmp oeq float %float.a, %float.b
  store volatile i1 %5, ptr %to
  %6 = fcmp une float %float.a, %float.b
  store volatile i1 %6, ptr %to
  %7 = fcmp olt float %float.a, %float.b
  store volatile i1 %7, ptr %to
  %8 = fcmp ole float %float.a, %float.b
  store volatile i1 %8, ptr %to
  %9 = fcmp ogt float %float.a, %float.b
  store volatile i1 %9, ptr %to
  %10 = fcmp oge float %float.a, %float.b
  store volatile i1 %10, ptr %to
  %11 = fcmp uno float %float.a, %float.b
  store volatile i1 %11, ptr %to
  %12 = fptosi float %float.a to i32
  store volatile i32 %12, ptr %to
  %13 = fptoui float %float.a to i32
  store volatile i32 %13, ptr %to
  %14 = sitofp i32 %i32.a to float
  store volatile float %14, ptr %to
  %15 = uitofp i32 %i32.a to float
  store volatile float %15, ptr %to
  %16 = fptosi float %float.a to i64
  store volatile i64 %16, ptr %to
  %17 = fptoui float %float.a to i64
  store volatile i64 %17, ptr %to
  %18 = sitofp i64 %i64.a to float
  store volatile float %18, ptr %to
  %19 = uitofp i64 %i64.a to float
  store volatile float %19, ptr %to
  %20 = call float @llvm.sqrt(float %float.a)
  store volatile float %20, ptr %to
  %21 = call float @llvm.sin(float %float.a)
  store volatile float %21, ptr %to
  %22 = call float @llvm.cos(float %float.a)
  store volatile float %22, ptr %to
  %23 = call float @llvm.exp(float %float.a)
  store volatile float %23, ptr %to
  %24 = call float @llvm.log(float %float.a)
  store volatile float %24, ptr %to
  %25 = call float @llvm.floor(float %float.a)
  store volatile float %25, ptr %to
  %26 = call float @llvm.ceil(float %float.a)
  store volatile float %26, ptr %to
  %27 = call float @llvm.trunc(float %float.a)
  store volatile float %27, ptr %to
  %28 = call float @llvm.round(float %float.a)
  store volatile float %28, ptr %to
  %29 = fadd double %double.a, %double.b
  store volatile double %29, ptr %to
  %30 = fsub double %double.a, %double.b
  store volatile double %30, ptr %to
  %31 = fmul double %double.a, %double.b
  store volatile double %31, ptr %to
  %32 = fdiv double %double.a, %double.b
  store volatile double %32, ptr %to
  %33 = frem double %double.a, %double.b
  store volatile double %33, ptr %to
  %34 = fcmp oeq double %double.a, %double.b
  store volatile i1 %34, ptr %to
  %35 = fcmp une double %double.a, %double.b
  store volatile i1 %35, ptr %to
  %36 = fcmp olt double %double.a, %double.b
  store volatile i1 %36, ptr %to
  %37 = fcmp ole double %double.a, %double.b
  store volatile i1 %37, ptr %to
  %38 = fcmp ogt double %double.a, %double.b
  store volatile i1 %38, ptr %to
  %39 = fcmp oge double %double.a, %double.b
  store volatile i1 %39, ptr %to
  %40 = fcmp uno double %double.a, %double.b
  store volatile i1 %40, ptr %to
  %41 = fptosi double %double.a to i32
  store volatile i32 %41, ptr %to
  %42 = fptoui double %double.a to i32
  store volatile i32 %42, ptr %to
  %43 = sitofp i32 %i32.a to double
  store volatile double %43, ptr %to
  %44 = uitofp i32 %i32.a to double
  store volatile double %44, ptr %to
  %45 = fptosi double %double.a to i64
  store volatile i64 %45, ptr %to
  %46 = fptoui double %double.a to i64
  store volatile i64 %46, ptr %to
  %47 = sitofp i64 %i64.a to double
  store volatile double %47, ptr %to
  %48 = uitofp i64 %i64.a to double
  store volatile double %48, ptr %to
  %49 = call double @llvm.sqrt(double %double.a)
  store volatile double %49, ptr %to
  %50 = call double @llvm.sin(double %double.a)
  store volatile double %50, ptr %to
  %51 = call double @llvm.cos(double %double.a)
  store volatile double %51, ptr %to
  %52 = call double @llvm.exp(double %double.a)
  store volatile double %52, ptr %to
  %53 = call double @llvm.log(double %double.a)
  store volatile double %53, ptr %to
  %54 = call double @llvm.floor(double %double.a)
  store volatile double %54, ptr %to
  %55 = call double @llvm.ceil(double %double.a)
  store volatile double %55, ptr %to
  %56 = call double @llvm.trunc(double %double.a)
  store volatile double %56, ptr %to
  %57 = call double @llvm.round(double %double.a)
  store volatile double %57, ptr %to
  %58 = mul i64 %i64.a, %i64.b
  store volatile i64 %58, ptr %to
  %59 = sdiv i64 %i64.a, %i64.b
  store volatile i64 %59, ptr %to
  %60 = udiv i64 %i64.a, %i64.b
  store volatile i64 %60, ptr %to
  %61 = srem i64 %i64.a, %i64.b
  store volatile i64 %61, ptr %to
  %62 = urem i64 %i64.a, %i64.b
  store volatile i64 %62, ptr %to
  %63 = shl i64 %i64.a, %i64.b
  store volatile i64 %63, ptr %to
  %64 = lshr i64 %i64.a, %i64.b
  store volatile i64 %64, ptr %to
  %65 = ashr i64 %i64.a, %i64.b
  store volatile i64 %65, ptr %to
  %66 = fpext float %float.a to double
  store volatile double %66, ptr %to
  %67 = fptrunc double %double.a to float
  store volatile float %67, ptr %to
  call void @llvm.memcpy(ptr %to, ptr %from, i32 %i32.a, i1 true)
  call void @llvm.memmove(ptr %to, ptr %from, i32 %i32.a, i1 true)
  call void @llvm.memset(ptr %to, i8 1, i32 %i32.a, i1 true)
  ret void
}
