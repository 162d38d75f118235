; RUN: eze-cc %s -o %t
; RUN: eze-size --html %t.html %t
; RUN: FileCheck %s --implicit-check-not='<script' --implicit-check-not=http \
; RUN:   --implicit-check-not='src=' < %t.html
; RUN: eze-size --html %t | cmp - %t.html

; CHECK: <dt>Worst-case stack</dt><dd>512 <
; CHECK: Bank 0

; The array starts at bank 1 and reaches half-way through bank 2.
; CHECK: Bank 1
; CHECK: title="&lt;script&gt;&amp;: 12,288 bytes" style="left:0.000%;width:100.000%"
; CHECK: Bank 2
; CHECK: style="left:0.000%;width:50.000%"
; CHECK: 4,096 <small>of 8,192
; CHECK: Bank 3
; CHECK: class="stack" {{.*}}width:6.250%

; CHECK: class="map treemap"
; CHECK-NEXT: <a class="data" href="#[[ARRAY:[^"]+]]" {{.*}}left:0.000%;top:0.000%;width:9{{.*}};height:100.000%
; CHECK: id="[[ARRAY]]">At 0x2000
; CHECK: <tr class="wide">{{.*}}sub sp,sp,#512</td><td>high register sp; immediate 512

	.global main
	.type main,@function
main:	sub sp,sp,#512
	add sp,sp,#512
	rts

	.section .table,"aw"
	.balign 8192
"<script>&":
	.space 12288,1
