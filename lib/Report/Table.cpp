//===- Table.cpp - Columns of text ----------------------------------------===//

#include "Report/Table.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;
using namespace eze::report;

static constexpr size_t Gap = 2;
/// A longer cell shifts the rest of its own row, and no other.
static constexpr size_t MaxWidth = 64;

static size_t getWidth(StringRef Text) {
  int Width = sys::unicode::columnWidthUTF8(Text);
  return Width < 0 ? Text.size() : Width;
}

static std::string pad(const std::string &Text, size_t Width, char Alignment) {
  std::string Spaces(Width - std::min(Width, getWidth(Text)), ' ');
  return (Alignment == 'l' ? Text + Spaces : Spaces + Text) +
         std::string(Gap, ' ');
}

void Table::print(raw_ostream &OS) const {
  std::vector<size_t> Widths(Alignments.size());
  for (const Cells &Row : Rows)
    for (auto [Width, Cell] : zip(Widths, Row))
      Width = std::max(Width, std::min(getWidth(Cell), MaxWidth));
  auto StartOf = [&](size_t Column) {
    return sum_of(ArrayRef(Widths).take_front(Column)) + Column * Gap;
  };

  std::string Heading;
  for (const Title &T : Titles) {
    size_t Room = StartOf(T.Last + 1) - StartOf(T.First) - Gap;
    Widths[T.First] += std::max(Room, getWidth(T.Text)) - Room;
    Heading.append(
        StartOf(T.First) - std::min(StartOf(T.First), getWidth(Heading)), ' ');
    Heading += pad(T.Text, Room, Alignments[T.Last]);
  }
  if (!Titles.empty())
    OS << StringRef(Heading).rtrim(' ') << '\n';

  for (const Cells &Row : Rows) {
    std::string Line;
    for (auto [Cell, Width, Alignment] : zip(Row, Widths, Alignments))
      Line += pad(Cell, Width, Alignment);
    OS << StringRef(Line).rtrim(' ') << '\n';
  }
}
