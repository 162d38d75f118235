//===- ClangCodeGenTest.cpp - Our declarations against Clang's ------------===//

#include "Compat/ClangCodeGen.h"
#include <array>
#include <dlfcn.h>
#include <gtest/gtest.h>
#include <link.h>

using namespace clang::CodeGen;

namespace {

/// Its virtual table is made here, from our declarations.
struct AsDeclared : DefaultABIInfo {
  using DefaultABIInfo::DefaultABIInfo;
  virtual void endOfTable() {}
};

void *const *getTable(const ABIInfo &Object) {
  return *reinterpret_cast<void *const *const *>(&Object);
}

TEST(ClangCodeGen, VirtualTablesAgree) {
  // Nothing reads the argument.
  std::array<char, 8> Unused{};
  auto &Types = *reinterpret_cast<CodeGenTypes *>(Unused.data());
  const DefaultABIInfo Clangs(Types);
  const AsDeclared Ours(Types);

  Dl_info Info;
  ElfW(Sym) *Symbol = nullptr;
  ASSERT_TRUE(dladdr1(static_cast<const void *>(getTable(Clangs)), &Info,
                      reinterpret_cast<void **>(&Symbol), RTLD_DL_SYMENT));
  // Two words come before the functions.
  size_t Slots = (Symbol->st_size / sizeof(void *)) - 2;
  // The destructors and one inline function are each class's own.
  for (size_t Slot = 3; Slot != Slots; ++Slot)
    EXPECT_EQ(getTable(Ours)[Slot], getTable(Clangs)[Slot]) << "slot " << Slot;

  // A pointer to a virtual function holds its offset in the table, plus 1.
  auto Last = &AsDeclared::endOfTable;
  EXPECT_EQ(*reinterpret_cast<uintptr_t *>(&Last) - 1, Slots * sizeof(void *));
}

} // namespace
