//===- Parser.cpp - Parse linker scripts ----------------------------------===//
//
// Recursive descent over the commands of GNU ld's language. Those that make no
// sense for a static image, or that we lack, are refused by name.
//
//===----------------------------------------------------------------------===//

#include "Link/Diagnostics.h"
#include "Link/Script/Scanner.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace eze::ld {
namespace {

constexpr unsigned MaxIncludeDepth = 10;
constexpr unsigned MaxIncludes = 1000;
constexpr unsigned MaxSortDepth = 2;
constexpr size_t MaxOverlaySections = 64;
constexpr size_t MaxPatternLength = 1024;

constexpr std::pair<StringLiteral, Expr::KindType> CompoundAssignments[] = {
    {"+=", Expr::Add},    {"-=", Expr::Subtract},   {"*=", Expr::Multiply},
    {"/=", Expr::Divide}, {"&=", Expr::BitAnd},     {"|=", Expr::BitOr},
    {"^=", Expr::BitXor}, {"<<=", Expr::ShiftLeft}, {">>=", Expr::ShiftRight}};
constexpr std::pair<StringLiteral, SortOrder> SortKeywords[] = {
    {"SORT", SortOrder::ByName},
    {"SORT_BY_NAME", SortOrder::ByName},
    {"SORT_BY_ALIGNMENT", SortOrder::ByAlignment},
    {"SORT_BY_INIT_PRIORITY", SortOrder::ByInitPriority},
    {"SORT_NONE", SortOrder::None}};
constexpr std::pair<StringLiteral, unsigned> DataKeywords[] = {
    {"BYTE", 1}, {"SHORT", 2}, {"LONG", 4}, {"QUAD", 8}, {"SQUAD", 8}};
constexpr StringLiteral UnsupportedCommands[] = {"PHDRS",
                                                 "VERSION",
                                                 "NOCROSSREFS",
                                                 "NOCROSSREFS_TO",
                                                 "OUTPUT",
                                                 "TARGET",
                                                 "INPUT_SECTION_FLAGS",
                                                 "INHIBIT_COMMON_ALLOCATION",
                                                 "LD_FEATURE",
                                                 "CREATE_OBJECT_SYMBOLS",
                                                 "ASCIZ",
                                                 "CLASS",
                                                 "LINKER_VERSION",
                                                 "REVERSE",
                                                 "SYSLIB",
                                                 "MAP"};

class ScriptParser {
public:
  ScriptParser(MemoryBufferRef Text, IncludeOpener Open, Script &Into)
      : In(Text), Open(Open), Into(Into) {}

  Error parseFile() {
    while (!In.atEnd())
      parseCommand();
    return In.toError();
  }

  Error parseDefinition() {
    Into.Commands.emplace_back(parseAssignment(Assignment::CommandLine));
    if (!In.atEnd())
      In.failExpecting("the end of the expression");
    return In.toError();
  }

private:
  Expr expression() { return parseExpression(In, Into); }
  Expr closeCall(Expr Argument) {
    In.expect(")");
    return Argument;
  }

  void parseCommand();
  bool parseCommonCommand(function_ref<void()> ParseOne);
  void parseInclude(function_ref<void()> ParseOne);
  void parseBlock(function_ref<void()> ParseOne);
  void parseWords(std::vector<StringRef> &Words);
  void parseInsertion();
  void parseRegionAlias();
  void checkTarget(StringRef Wanted);

  std::optional<Assignment> parseStatement();
  Assignment parseAssignment(Assignment::KindType Kind);

  void parseRegion();
  Expr parseRegionField(ArrayRef<StringLiteral> Spellings);

  void parseSectionsCommand();
  bool parseSectionType(SectionRule &Rule);
  void parseSectionHead(SectionRule &Rule);
  void parseSectionItem(SectionRule &Rule);
  void parseSectionTail(SectionRule &Rule);
  void parseOverlay();
  void addOverlay(const SectionRule &Common, std::vector<SectionRule> Rules);

  InputRule parseInputRule();
  void parseSectionPattern(InputRule &Rule, std::vector<FilePattern> Excluded);
  unsigned parseSortKeywords(SortOrder &Order);
  void parseExcludedFiles(std::vector<FilePattern> &Excluded);
  FilePattern makeFilePattern(StringRef Text);
  GlobPattern makeGlob(StringRef Text);

  Scanner In;
  IncludeOpener Open;
  Script &Into;
  /// Where the commands that an INSERT would move begin.
  size_t FirstOwn = Into.Commands.size();
  unsigned IncludeDepth = 0, Includes = 0;
};

//===----------------------------------------------------------------------===//
// Commands
//===----------------------------------------------------------------------===//

void ScriptParser::parseCommand() {
  if (parseCommonCommand([&] { parseCommand(); }))
    return;
  if (std::optional<Assignment> Statement = parseStatement())
    Into.Commands.emplace_back(std::move(*Statement));
  else if (In.consumeKeyword("MEMORY"))
    parseBlock([&] { parseRegion(); });
  else if (In.consumeKeyword("SECTIONS"))
    parseBlock([&] { parseSectionsCommand(); });
  else if (In.consumeCall("OUTPUT_FORMAT"))
    checkTarget("elf32-epiphany");
  else if (In.consumeCall("OUTPUT_ARCH"))
    checkTarget("epiphany");
  else if (In.consumeCall("SEARCH_DIR"))
    parseWords(Into.SearchDirs);
  else if (In.consumeCall("EXTERN"))
    parseWords(Into.Externs);
  else if (In.consumeCall("INPUT") || In.consumeCall("GROUP") ||
           In.consumeCall("STARTUP"))
    parseWords(Into.Inputs);
  else if (In.consumeKeyword("INSERT"))
    parseInsertion();
  else if (In.consumeCall("REGION_ALIAS"))
    parseRegionAlias();
  // An executable has neither common symbols nor groups left anyway.
  else if (!In.consumeKeyword("FORCE_COMMON_ALLOCATION") &&
           !In.consumeKeyword("FORCE_GROUP_ALLOCATION"))
    In.failExpecting("a command");
}

/// Parses what may stand anywhere. \p ParseOne parses what is expected here.
bool ScriptParser::parseCommonCommand(function_ref<void()> ParseOne) {
  for (StringRef Command : UnsupportedCommands)
    if (In.consumeKeyword(Command))
      In.fail(Command + " is not supported");
  if (In.consumeKeyword("INCLUDE")) {
    parseInclude(ParseOne);
    return true;
  }
  if (In.consumeCall("ENTRY")) {
    Into.Entry = In.symbol();
    In.expect(")");
    return true;
  }
  return In.consume(";");
}

void ScriptParser::parseInclude(function_ref<void()> ParseOne) {
  StringRef Name = In.word("a file name");
  if (IncludeDepth == MaxIncludeDepth)
    In.fail("INCLUDE is nested more than " + Twine(MaxIncludeDepth) + " deep");
  if (++Includes > MaxIncludes)
    In.fail("more than " + Twine(MaxIncludes) + " files are included");
  if (In.failed())
    return;
  Expected<MemoryBufferRef> Text = Open(Name);
  if (!Text)
    return In.fail(toString(Text.takeError()));

  Scanner Other(*Text);
  std::swap(In, Other);
  ++IncludeDepth;
  while (!In.atEnd())
    ParseOne();
  --IncludeDepth;
  std::swap(In, Other);
  In.adoptFailure(Other);
}

void ScriptParser::parseBlock(function_ref<void()> ParseOne) {
  In.expect("{");
  while (In.before("}"))
    ParseOne();
}

void ScriptParser::parseWords(std::vector<StringRef> &Words) {
  // AS_NEEDED is about shared libraries, so its files are like the others.
  for (unsigned Open = 1; Open != 0; In.consume(","))
    if (!In.before(")"))
      --Open;
    else if (In.consumeCall("AS_NEEDED"))
      ++Open;
    else
      Words.push_back(In.word("a name"));
}

void ScriptParser::parseInsertion() {
  Insertion &New = Into.Insertions.emplace_back();
  New.Where = In.location();
  New.IsAfter = In.consumeKeyword("AFTER");
  if (!New.IsAfter && !In.consumeKeyword("BEFORE"))
    In.failExpecting("AFTER or BEFORE");
  New.Anchor = In.word("the name of a section", ";");
  // Regions must be known before any section that lies in them.
  auto Moved = std::stable_partition(
      Into.Commands.begin() + FirstOwn, Into.Commands.end(),
      [](const Command &C) { return std::holds_alternative<RegionRule>(C); });
  New.Commands.assign(Moved, Into.Commands.end());
  Into.Commands.erase(Moved, Into.Commands.end());
}

void ScriptParser::parseRegionAlias() {
  StringRef Alias = In.word("a name");
  In.expect(",");
  Into.RegionAliases[Alias] = In.word("the name of a region");
  In.expect(")");
}

void ScriptParser::checkTarget(StringRef Wanted) {
  while (In.before(")")) {
    StringRef Name = In.word("a name");
    if (!Name.starts_with(Wanted))
      In.fail("the script is for '" + Name + "', not '" + Wanted + "'");
    In.consume(",");
  }
}

//===----------------------------------------------------------------------===//
// Assignments and regions
//===----------------------------------------------------------------------===//

std::optional<Assignment> ScriptParser::parseStatement() {
  StringRef Next = In.afterSymbol();
  if (In.rest().starts_with("ASSERT") && Next.starts_with("("))
    return Assignment{"", expression()};

  bool IsProvide =
      In.consumeCall("PROVIDE") || In.consumeCall("PROVIDE_HIDDEN");
  if (IsProvide || In.consumeCall("HIDDEN")) {
    Assignment Result =
        parseAssignment(IsProvide ? Assignment::Provide : Assignment::Plain);
    In.expect(")");
    return Result;
  }

  auto IsNext = [&](const auto &Op) { return Next.starts_with(Op.first); };
  if (!Next.starts_with("=") && none_of(CompoundAssignments, IsNext))
    return std::nullopt;
  Assignment Result = parseAssignment(Assignment::Plain);
  if (!In.consume(","))
    In.expect(";");
  return Result;
}

Assignment ScriptParser::parseAssignment(Assignment::KindType Kind) {
  Location Where = In.location();
  StringRef Name = In.symbol();
  if (Name != ".")
    (Kind == Assignment::Provide ? Into.Provided : Into.Assigned).insert(Name);
  for (auto [Spelling, Operator] : CompoundAssignments)
    if (In.consume(Spelling)) {
      Expr Old = makeNamed(Name == "." ? Expr::Dot : Expr::Symbol, Name, Where);
      return {Name, makeOperation(Operator, {Old, expression()}), Kind};
    }
  In.expect("=");
  return {Name, expression(), Kind};
}

void ScriptParser::parseRegion() {
  if (parseCommonCommand([&] { parseRegion(); }))
    return;
  RegionRule Region;
  Region.Name = In.word("the name of a region", ":");
  if (In.consume("(")) {
    Region.Attributes = In.rest().take_while(
        [](char C) { return StringRef("rwxail! ").contains(toLower(C)); });
    In.consume(Region.Attributes);
    In.expect(")");
  }
  In.expect(":");
  Region.Origin = parseRegionField({"ORIGIN", "org", "o"});
  Region.Length = parseRegionField({"LENGTH", "len", "l"});
  Into.Commands.emplace_back(std::move(Region));
}

Expr ScriptParser::parseRegionField(ArrayRef<StringLiteral> Spellings) {
  if (none_of(Spellings, [&](StringRef S) { return In.consumeKeyword(S); }))
    In.failExpecting(Spellings.front());
  In.expect("=");
  Expr Value = expression();
  In.consume(",");
  return Value;
}

//===----------------------------------------------------------------------===//
// Output sections
//===----------------------------------------------------------------------===//

void ScriptParser::parseSectionsCommand() {
  if (parseCommonCommand([&] { parseSectionsCommand(); }))
    return;
  if (std::optional<Assignment> Statement = parseStatement()) {
    Into.Commands.emplace_back(std::move(*Statement));
    return;
  }
  if (In.consumeKeyword("OVERLAY"))
    return parseOverlay();

  SectionRule Rule;
  Rule.Where = In.location();
  Rule.Name = In.word("the name of a section", ":");
  parseSectionHead(Rule);
  parseBlock([&] { parseSectionItem(Rule); });
  parseSectionTail(Rule);
  Into.Commands.emplace_back(std::move(Rule));
}

bool ScriptParser::parseSectionType(SectionRule &Rule) {
  Scanner Ahead = In;
  if (!Ahead.consume("("))
    return false;
  auto IsOneOf = [&](ArrayRef<StringLiteral> Types) {
    return any_of(Types,
                  [&](StringRef Type) { return Ahead.consumeKeyword(Type); });
  };
  if (IsOneOf({"NOLOAD"}))
    Rule.NoLoad = true;
  else if (IsOneOf({"READONLY"}))
    Rule.IsReadOnly = true;
  else if (IsOneOf({"INFO", "COPY", "DSECT", "OVERLAY"}))
    Rule.IsUnallocated = true;
  else if (!Ahead.rest().starts_with("TYPE") ||
           !Ahead.afterSymbol().starts_with("="))
    return false;
  In = Ahead;
  if (In.rest().ltrim("( ").starts_with("TYPE"))
    In.fail("a section's TYPE is not supported");
  In.expect(")");
  return true;
}

void ScriptParser::parseSectionHead(SectionRule &Rule) {
  if (!parseSectionType(Rule) && !In.rest().starts_with(":")) {
    if (!In.rest().starts_with("{"))
      Rule.Address = expression();
    parseSectionType(Rule);
  }
  In.expect(":");
  In.consumeKeyword("NOCROSSREFS");
  if (In.consumeCall("AT"))
    Rule.LoadAddress = closeCall(expression());
  if (In.consumeCall("ALIGN"))
    Rule.Alignment = closeCall(expression());
  // A load address is always aligned as the run address is.
  In.consumeKeyword("ALIGN_WITH_INPUT");
  if (In.consumeCall("SUBALIGN"))
    Rule.InputAlignment = closeCall(expression());
  if (In.consumeKeyword("ONLY_IF_RO"))
    Rule.Constraint = SectionRule::OnlyReadOnly;
  else if (In.consumeKeyword("ONLY_IF_RW"))
    Rule.Constraint = SectionRule::OnlyWritable;
}

void ScriptParser::parseSectionItem(SectionRule &Rule) {
  if (parseCommonCommand([&] { parseSectionItem(Rule); }))
    return;
  if (std::optional<Assignment> Statement = parseStatement()) {
    Rule.Items.emplace_back(std::move(*Statement));
    return;
  }
  for (auto [Keyword, Size] : DataKeywords)
    if (In.consumeCall(Keyword)) {
      Rule.Items.emplace_back(DataItem{Size, closeCall(expression())});
      return;
    }
  if (In.consumeCall("FILL")) {
    Rule.Fill = closeCall(expression());
    return;
  }
  // CONSTRUCTORS, alone or in SORT, parses as a file that no link has. That
  // is right, since it means nothing for ELF.
  bool Keep = In.consumeCall("KEEP");
  InputRule Inputs = parseInputRule();
  Inputs.Keep = Keep;
  if (Keep)
    In.expect(")");
  Rule.Items.emplace_back(std::move(Inputs));
}

void ScriptParser::parseSectionTail(SectionRule &Rule) {
  if (In.consume(">"))
    Rule.Region = In.word("the name of a region", "=:");
  if (In.afterSymbol().starts_with(">") && In.consumeKeyword("AT")) {
    In.expect(">");
    Rule.LoadRegion = In.word("the name of a region", "=:");
  }
  if (In.consume(":"))
    In.fail("segments, and so PHDRS, are not supported");
  if (In.consume("="))
    Rule.Fill = expression();
  In.consume(",");
}

void ScriptParser::parseOverlay() {
  SectionRule Common;
  Common.InOverlay = true;
  parseSectionHead(Common);
  std::vector<SectionRule> Rules;
  parseBlock([&] {
    if (Rules.size() == MaxOverlaySections)
      In.fail("an OVERLAY has more than " + Twine(MaxOverlaySections) +
              " sections");
    SectionRule &Rule = Rules.emplace_back(Common);
    Rule.Where = In.location();
    Rule.Name = In.word("the name of a section");
    parseBlock([&] { parseSectionItem(Rule); });
    parseSectionTail(Rule);
  });
  parseSectionTail(Common);
  if (!Rules.empty())
    addOverlay(Common, std::move(Rules));
}

/// Spells out an OVERLAY: sections that run at one address, and are loaded end
/// to end.
void ScriptParser::addOverlay(const SectionRule &Common,
                              std::vector<SectionRule> Rules) {
  Location Where = Rules.front().Where;
  Expr Start = makeNamed(Expr::Address, Rules.front().Name, Where);
  Expr Largest = makeNamed(Expr::Number, "", Where);
  std::optional<Expr> PreviousEnd;
  auto Provide = [&](const std::string &Name, const Expr &Value) {
    StringRef Saved = Into.Provided.insert(Name).first->getKey();
    Into.Commands.emplace_back(Assignment{Saved, Value, Assignment::Provide});
  };

  for (SectionRule &Rule : Rules) {
    Rule.Region = Common.Region;
    Rule.LoadRegion = Common.LoadRegion;
    if (PreviousEnd) {
      Rule.Address = Start;
      Rule.LoadAddress = PreviousEnd;
    }
    Expr Load = makeNamed(Expr::LoadAddress, Rule.Name, Where);
    Expr Size = makeNamed(Expr::SizeOf, Rule.Name, Where);
    PreviousEnd = makeOperation(Expr::Add, {Load, Size});
    Largest = makeOperation(Expr::Max, {Largest, Size});
    std::string Identifier = Rule.Name.str();
    erase_if(Identifier, [](char C) { return !isAlnum(C) && C != '_'; });

    Into.Commands.emplace_back(std::move(Rule));
    Provide("__load_start_" + Identifier, Load);
    Provide("__load_stop_" + Identifier, *PreviousEnd);
  }
  Into.Commands.emplace_back(
      Assignment{".", makeOperation(Expr::Add, {Start, Largest})});
}

//===----------------------------------------------------------------------===//
// Input sections
//===----------------------------------------------------------------------===//

InputRule ScriptParser::parseInputRule() {
  if (In.consumeCall("INPUT_SECTION_FLAGS"))
    In.fail("INPUT_SECTION_FLAGS is not supported");
  std::vector<FilePattern> Excluded;
  parseExcludedFiles(Excluded);
  SortOrder FileOrder = SortOrder::None;
  unsigned Opened = parseSortKeywords(FileOrder);
  InputRule Rule{makeFilePattern(In.word("a file pattern")), {}};
  Rule.SortFiles = FileOrder != SortOrder::None;
  while (Opened--)
    In.expect(")");

  if (!In.consume("("))
    Rule.Sections.push_back({makeGlob("*"), Excluded});
  else
    while (In.before(")"))
      parseSectionPattern(Rule, Excluded);
  return Rule;
}

void ScriptParser::parseSectionPattern(InputRule &Rule,
                                       std::vector<FilePattern> Excluded) {
  unsigned Opened = parseSortKeywords(Rule.Order);
  parseExcludedFiles(Excluded);
  StringRef Name = In.word("a section pattern");
  Into.SectionNames.insert(Name);
  Rule.Sections.push_back({makeGlob(Name), std::move(Excluded)});
  while (Opened--)
    In.expect(")");
  In.consume(",");
}

/// Returns how many parentheses were opened. The outermost keyword decides.
unsigned ScriptParser::parseSortKeywords(SortOrder &Order) {
  for (unsigned Opened = 0; Opened <= MaxSortDepth; ++Opened) {
    const auto *Found = find_if(SortKeywords, [&](const auto &Keyword) {
      return In.consumeCall(Keyword.first);
    });
    if (In.consumeCall("REVERSE"))
      In.fail("REVERSE is not supported");
    if (Found == std::end(SortKeywords))
      return Opened;
    if (Opened == 0)
      Order = Found->second;
  }
  In.fail("sorting is nested more than " + Twine(MaxSortDepth) + " deep");
  return 0;
}

void ScriptParser::parseExcludedFiles(std::vector<FilePattern> &Excluded) {
  if (In.consumeCall("EXCLUDE_FILE"))
    while (In.before(")"))
      Excluded.push_back(makeFilePattern(In.word("a file pattern")));
}

FilePattern ScriptParser::makeFilePattern(StringRef Text) {
  if (!Text.contains(':'))
    return {std::nullopt, makeGlob(Text)};
  auto [Archive, Member] = Text.split(':');
  if (Archive.empty())
    return {std::nullopt, makeGlob(Member), /*OutsideArchives=*/true};
  return {makeGlob(Archive), makeGlob(Member.empty() ? "*" : Member)};
}

GlobPattern ScriptParser::makeGlob(StringRef Text) {
  if (Text.size() > MaxPatternLength)
    In.fail("a pattern is longer than " + Twine(MaxPatternLength) + " bytes");
  Expected<GlobPattern> Pattern =
      GlobPattern::create(Text.take_front(MaxPatternLength));
  if (Pattern)
    return std::move(*Pattern);
  In.fail("bad pattern '" + Text + "': " + toString(Pattern.takeError()));
  return cantFail(GlobPattern::create(""));
}

} // namespace

Error parseScript(MemoryBufferRef Text, IncludeOpener Open, Script &Into) {
  return ScriptParser(Text, Open, Into).parseFile();
}

Error applyInsertions(Script &Into) {
  for (Insertion &Next : Into.Insertions) {
    auto Anchor = find_if(Into.Commands, [&](const Command &C) {
      const auto *Rule = std::get_if<SectionRule>(&C);
      return Rule && Rule->Name == Next.Anchor;
    });
    if (Anchor == Into.Commands.end())
      return makeError(Next.Where.str() + ": there is no section " +
                       Next.Anchor + " to insert at");
    for (Command &C : Next.Commands)
      if (auto *Rule = std::get_if<SectionRule>(&C)) {
        Rule->IsInserted = true;
        if (Rule->Region.empty() && !Rule->Address)
          Rule->Region = std::get<SectionRule>(*Anchor).Region;
      }
    Into.Commands.insert(Anchor + Next.IsAfter, Next.Commands.begin(),
                         Next.Commands.end());
  }
  return Error::success();
}

Error parseDefinition(StringRef Text, Script &Into) {
  return ScriptParser({Text, "--defsym"}, nullptr, Into).parseDefinition();
}

} // namespace eze::ld
