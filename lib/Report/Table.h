//===- Table.h - Columns of text --------------------------------*- C++ -*-===//

#ifndef EZE_REPORT_TABLE_H
#define EZE_REPORT_TABLE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace eze::report {

class Table {
public:
  using Cells = std::vector<std::string>;

  /// Alignments has an 'l' or an 'r' for each column.
  explicit Table(llvm::StringRef Alignments) : Alignments(Alignments) {}

  /// A row may be short, or empty.
  void add(Cells Row) { Rows.push_back(std::move(Row)); }
  /// A title over the columns from First to Last, above the first row.
  void addTitle(size_t First, size_t Last, llvm::StringRef Text) {
    Titles.push_back({First, Last, Text.str()});
  }

  void print(llvm::raw_ostream &OS) const;

private:
  struct Title {
    size_t First;
    size_t Last;
    std::string Text;
  };

  std::string Alignments;
  std::vector<Title> Titles;
  std::vector<Cells> Rows;
};

} // namespace eze::report

#endif
