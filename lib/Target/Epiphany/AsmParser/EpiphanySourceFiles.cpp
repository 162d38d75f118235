//===- EpiphanySourceFiles.cpp - Assembly files as saved ------------------===//

#include "AsmParser/EpiphanySourceFiles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCParser/AsmLexer.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

/// Token starts a statement. A backslash would paste more onto a label's name.
static bool isDirective(const AsmToken &Token, const AsmToken &Next) {
  return Token.is(AsmToken::Identifier) && Token.getString().starts_with(".") &&
         Next.isNot(AsmToken::Colon) && Next.isNot(AsmToken::Equal) &&
         *Token.getString().end() != '\\';
}

std::unique_ptr<MemoryBuffer>
EpiphanySourceFiles::clean(MemoryBufferRef Source) {
  StringRef Text = Source.getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  std::unique_ptr<WritableMemoryBuffer> Copy =
      WritableMemoryBuffer::getNewUninitMemBuffer(Text.size(),
                                                  Source.getBufferIdentifier());
  char *Start = Copy->getBufferStart();
  copy(Text, Start);

  AsmLexer Lexer(MAI);
  Lexer.setBuffer({Start, Text.size()});
  bool StartsStatement = true;
  for (AsmToken Token = Lexer.Lex(); Token.isNot(AsmToken::Eof);
       Token = Lexer.getTok()) {
    const AsmToken &Next = Lexer.Lex();
    if (StartsStatement && isDirective(Token, Next)) {
      StringRef Name = Token.getString();
      transform(Name, Start + (Name.data() - Start), toLower);
      if (Name == ".include" && Next.is(AsmToken::String))
        IncludedNames.push_back(Next.getStringContents().str());
    }
    if (Token.isNot(AsmToken::Comment))
      StartsStatement =
          Token.is(AsmToken::EndOfStatement) || Token.is(AsmToken::Colon);
  }
  return Copy;
}

ErrorOr<std::unique_ptr<vfs::File>>
EpiphanySourceFiles::openFileForRead(const Twine &Path) {
  std::string Name = Path.str();
  ErrorOr<std::unique_ptr<vfs::File>> File =
      ProxyFileSystem::openFileForRead(Name);
  if (!File)
    return File;
  if (!is_contained(OpenedPaths, Name))
    OpenedPaths.push_back(Name);
  if (none_of(IncludedNames, [&](StringRef Included) {
        return StringRef(Name).ends_with(Included);
      }))
    return File;

  ErrorOr<std::unique_ptr<MemoryBuffer>> Saved = (*File)->getBuffer(Name);
  if (!Saved)
    return Saved.getError();
  // LLVM tells inclusions apart by their buffers, so each needs its own.
  std::string Key = "/" + utostr(++NumCleaned);
  CleanedFiles.addFile(Key, /*ModificationTime=*/0, clean(**Saved));
  return vfs::File::getWithPath(CleanedFiles.openFileForRead(Key), Name);
}
