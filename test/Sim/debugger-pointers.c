// RUN: eze-cc -g -O0 %s -o %t.elf
// RUN: sed -n 's|^// (eze) ||p' %s | %status eze-run --debug %t.elf | FileCheck %s

struct node {
  int value;
  struct node *next;
} last = {2}, first = {1, &last}, *head = &first;
short numbers[] = {5, 6, 7}, *middle = numbers + 1;
void *opaque = &last;

int main(void) {
  head->next->value = *middle + (opaque == 0);
  return 0;
}

// (eze) print *head
// CHECK: *head = {value = 1, next = 0x[[#%.8x,LAST:]]}
// (eze) print &last
// CHECK: &last = 0x[[#%.8x,LAST]]
// (eze) print middle[1]
// CHECK: middle[1] = 7
// (eze) print *numbers
// CHECK: *numbers = 5
// (eze) print *opaque
// CHECK: *opaque = 2
// (eze) x head->next 1
// CHECK: 0x[[#%.8x,LAST]]: 0x00000002
// (eze) watch head->next->value
// (eze) continue
// CHECK: old: 2
// CHECK-NEXT: new: 6
// (eze) print *first.value
// CHECK: error: <stdin>:9: 'first.value' is not known to be a pointer
// CHECK-NEXT: status 125
