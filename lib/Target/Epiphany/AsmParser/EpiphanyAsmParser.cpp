//===- EpiphanyAsmParser.cpp - Instructions in GNU syntax -----------------===//
//
// A statement is matched to its 32-bit instruction, checked, and then given the
// width that GNU as gives it. Values that GNU as would silently truncate are
// errors.
//
//===----------------------------------------------------------------------===//

#include "AsmParser/EpiphanyDirectives.h"
#include "AsmParser/EpiphanyLiterals.h"
#include "AsmParser/EpiphanyOperand.h"
#include "EpiphanyInterface.h"
#include "MCTargetDesc/EpiphanyFields.h"
#include "MCTargetDesc/EpiphanyMCTargetDesc.h"
#include "MCTargetDesc/EpiphanyNames.h"
#include "MCTargetDesc/EpiphanyNarrowing.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace llvm::Epiphany;

namespace {
class EpiphanyAsmParser : public MCTargetAsmParser {
public:
  EpiphanyAsmParser(const MCSubtargetInfo &STI, MCAsmParser &Parser,
                    const MCInstrInfo &MII, const MCTargetOptions &Options)
      : MCTargetAsmParser(Options, STI, MII), Directives(Parser) {}

  bool parseRegister(MCRegister &Reg, SMLoc &Start, SMLoc &End) override;
  ParseStatus tryParseRegister(MCRegister &Reg, SMLoc &Start,
                               SMLoc &End) override;
  bool parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) override;
  ParseStatus parseDirective(AsmToken Directive) override {
    return Directives.parse(Directive);
  }
  bool parseInstruction(ParseInstructionInfo &, StringRef Name, SMLoc NameLoc,
                        OperandVector &Operands) override;
  bool matchAndEmitInstruction(SMLoc Loc, unsigned &, OperandVector &Operands,
                               MCStreamer &Out, uint64_t &ErrorInfo,
                               bool MatchingInlineAsm) override;

private:
#define GET_ASSEMBLER_HEADER
#include "EpiphanyGenAsmMatcher.inc"

  enum class Width : uint8_t { Shortest, Narrow, Wide };

  bool checkFramePointer(const AsmToken &Name);
  bool isFromGCC();

  StringRef parseMnemonic(SMLoc Loc, OperandVector &Operands);
  bool parseOperand(StringRef Name, unsigned Index, OperandVector &Operands);
  bool parsePair(OperandVector &Operands);
  bool parseSpecialRegisterOperand(OperandVector &Operands);
  bool parseAddress(OperandVector &Operands);
  bool parseOffset(OperandVector &Operands);
  bool parseRegisterOperand(OperandVector &Operands);
  bool parseImmediate(OperandVector &Operands);
  bool parseSpecifierCall(const MCExpr *&Result);
  bool parseFoldedExpression(const MCExpr *&Result);

  bool reportMismatch(SMLoc Loc, const OperandVector &Operands,
                      uint64_t BadOperand);
  bool checkImmediate(MCInst &Inst, SMLoc Loc);
  bool forceNarrow(MCInst &Inst);

  const MCExpr *createConstant(int64_t Value) {
    return MCConstantExpr::create(Value, getContext());
  }

  // The statement being parsed.
  std::string Mnemonic;
  Width RequestedWidth = Width::Shortest;

  EpiphanyDirectives Directives;
  std::optional<bool> IsFromGCC;
  bool NamesFP = false;
  bool NamesR11 = false;
};
} // namespace

#define GET_MATCHER_IMPLEMENTATION
#define GET_MNEMONIC_SPELL_CHECKER
#define GET_MNEMONIC_CHECKER
#include "EpiphanyGenAsmMatcher.inc"

static void addOperand(OperandVector &Operands, EpiphanyOperand::Content Value,
                       SMLoc Loc) {
  Operands.push_back(std::make_unique<EpiphanyOperand>(Value, Loc));
}

static MCRegister getRegister(const AsmToken &Token) {
  if (Token.isNot(AsmToken::Identifier))
    return {};
  return parseRegisterName(Token.getString().lower());
}

/// Code for the 2016 eSDK, where fp is r15, shows itself by using r11 as well.
bool EpiphanyAsmParser::checkFramePointer(const AsmToken &Name) {
  bool HadBoth = NamesFP && NamesR11;
  (Name.getString().equals_insensitive("fp") ? NamesFP : NamesR11) = true;
  return !HadBoth && NamesFP && NamesR11 &&
         Warning(Name.getLoc(),
                 "this file names both fp and r11, which are the same; "
                 "for the 2016 eSDK's fp, write r15");
}

ParseStatus EpiphanyAsmParser::tryParseRegister(MCRegister &Reg, SMLoc &Start,
                                                SMLoc &End) {
  Start = getTok().getLoc();
  End = getTok().getEndLoc();
  Reg = getRegister(getTok());
  if (!Reg)
    return ParseStatus::NoMatch;
  if (Reg == R11 && checkFramePointer(getTok()))
    return ParseStatus::Failure;
  Lex();
  return ParseStatus::Success;
}

bool EpiphanyAsmParser::parseRegister(MCRegister &Reg, SMLoc &Start,
                                      SMLoc &End) {
  if (!tryParseRegister(Reg, Start, End).isSuccess())
    return TokError("expected a register, r0 to r63");
  return false;
}

bool EpiphanyAsmParser::parsePrimaryExpr(const MCExpr *&Result, SMLoc &End) {
  if (parseOptionalToken(AsmToken::Hash))
    return parsePrimaryExpr(Result, End);
  // A sign may come before the # too.
  SMLoc Start = getTok().getLoc();
  if (parseOptionalToken(AsmToken::Plus))
    return parsePrimaryExpr(Result, End);
  if (parseOptionalToken(AsmToken::Minus)) {
    if (parsePrimaryExpr(Result, End))
      return true;
    Result = MCUnaryExpr::createMinus(Result, getContext(), Start);
    return false;
  }
  if (std::optional<uint64_t> Value = parsePrefixedInteger(getParser())) {
    Result = createConstant(int64_t(*Value));
    End = getTok().getLoc();
    return false;
  }
  // LLVM would take the bits of a double.
  if (getTok().is(AsmToken::Real))
    return TokError("a float needs the prefix 0f, as in %high(0f1.5)");
  return MCTargetAsmParser::parsePrimaryExpr(Result, End);
}

// Operands.

bool EpiphanyAsmParser::parseInstruction(ParseInstructionInfo &, StringRef Name,
                                         SMLoc NameLoc,
                                         OperandVector &Operands) {
  if (Directives.retryAsMacro({NameLoc.getPointer(), Name.size()}))
    return false;

  Mnemonic = Name.lower();
  StringRef Stem = parseMnemonic(NameLoc, Operands);
  if (!EpiphanyCheckMnemonic(Stem, getAvailableFeatures(), 0))
    return Error(NameLoc, "unknown instruction '" + Name + "'" +
                              EpiphanyMnemonicSpellCheck(
                                  Stem, getAvailableFeatures(), 0));
  unsigned Index = 0;
  return parseMany([&] { return parseOperand(Stem, Index++, Operands); });
}

/// Takes the width suffix and the condition off, and returns what is left.
StringRef EpiphanyAsmParser::parseMnemonic(SMLoc Loc, OperandVector &Operands) {
  StringRef Stem = Mnemonic;
  RequestedWidth = Width::Shortest;
  if (Stem.consume_back(".l"))
    RequestedWidth = Width::Wide;
  else if (Stem.consume_back(".s") || Stem.consume_back(".b"))
    RequestedWidth = Width::Narrow;

  for (StringRef Conditional : {"b", "mov"}) {
    if (!Stem.starts_with(Conditional))
      continue;
    if (auto CC = parseCondCode(Stem.drop_front(Conditional.size()))) {
      addOperand(Operands, Conditional, Loc);
      addOperand(Operands, *CC, Loc);
      return Conditional;
    }
  }
  addOperand(Operands, Stem, Loc);
  return Stem;
}

bool EpiphanyAsmParser::parseOperand(StringRef Name, unsigned Index,
                                     OperandVector &Operands) {
  // A branch's target may be a symbol named like a register.
  if (Name == "b" || Name == "bl")
    return parseImmediate(Operands);
  if ((Name == "movts" && Index == 0) || (Name == "movfs" && Index == 1))
    return parseSpecialRegisterOperand(Operands);
  if ((Name == "ldrd" || Name == "strd") && Index == 0)
    return parsePair(Operands);
  if (getTok().is(AsmToken::LBrac))
    return parseAddress(Operands);
  if (getRegister(getTok()))
    return parseRegisterOperand(Operands);
  return parseImmediate(Operands);
}

bool EpiphanyAsmParser::parseRegisterOperand(OperandVector &Operands) {
  MCRegister Reg;
  SMLoc Start, End;
  if (parseRegister(Reg, Start, End))
    return true;
  addOperand(Operands, Reg, Start);
  return false;
}

bool EpiphanyAsmParser::parsePair(OperandVector &Operands) {
  MCRegister Reg;
  SMLoc Start, End;
  if (parseRegister(Reg, Start, End))
    return true;
  unsigned Number = Reg.id() - R0;
  if (Number % 2 != 0)
    return Error(Start, "ldrd and strd need an even register");
  addOperand(Operands, MCRegister(D0 + Number / 2), Start);
  return false;
}

bool EpiphanyAsmParser::parseSpecialRegisterOperand(OperandVector &Operands) {
  SMLoc Loc = getTok().getLoc();
  int64_t Number = 0;
  if (getTok().is(AsmToken::Hash)) {
    if (getParser().parseAbsoluteExpression(Number))
      return true;
  } else if (auto Named = parseSpecialRegister(getTok().getString().lower())) {
    Number = *Named;
    Lex();
  } else {
    return TokError("expected a special register, such as config or status");
  }
  addOperand(Operands, createConstant(Number), Loc);
  return false;
}

/// [base], [base,offset] or [base],offset.
bool EpiphanyAsmParser::parseAddress(OperandVector &Operands) {
  addOperand(Operands, StringRef("["), getTok().getLoc());
  Lex();
  if (parseRegisterOperand(Operands))
    return true;
  bool IsIndexed = parseOptionalToken(AsmToken::Comma);
  if (IsIndexed && parseOffset(Operands))
    return true;
  addOperand(Operands, StringRef("]"), getTok().getLoc());
  if (parseToken(AsmToken::RBrac, "expected ']'"))
    return true;
  return !IsIndexed && parseOptionalToken(AsmToken::Comma) &&
         parseOffset(Operands);
}

/// Whether an expression adds or subtracts, outside any parentheses.
static bool isSum(StringRef Text) {
  int Depth = 0;
  return any_of(Text.ltrim("-+# "), [&](char C) {
    Depth += (C == '(') - (C == ')');
    return Depth == 0 && (C == '+' || C == '-');
  });
}

bool EpiphanyAsmParser::parseOffset(OperandVector &Operands) {
  SMLoc Loc = getTok().getLoc();
  if (getRegister(getTok()))
    return parseRegisterOperand(Operands);
  parseOptionalToken(AsmToken::Hash);
  bool HasMinus = getTok().is(AsmToken::Minus);
  if ((HasMinus || getTok().is(AsmToken::Plus)) &&
      getRegister(getLexer().peekTok())) {
    // Only the 32-bit form has a sign, and GNU as uses it even for a plus.
    if (HasMinus)
      addOperand(Operands, StringRef("-"), Loc);
    else if (RequestedWidth == Width::Shortest)
      RequestedWidth = Width::Wide;
    Lex();
    return parseRegisterOperand(Operands);
  }

  const char *Start = getTok().getEndLoc().getPointer();
  const MCExpr *Offset = nullptr;
  if (parseFoldedExpression(Offset))
    return true;
  if (HasMinus &&
      isSum({Start, size_t(getTok().getLoc().getPointer() - Start)}) &&
      Warning(Loc, "GNU as reads -a+b here as -(a+b); write that, or b-a"))
    return true;
  if (const auto *Constant = dyn_cast<MCConstantExpr>(Offset)) {
    if (Constant->getValue() == NegativeZero)
      return Error(Loc, describeMisfit(F_Disp11, Constant->getValue()));
    if (HasMinus && Constant->getValue() == 0)
      Offset = createConstant(NegativeZero);
  }
  addOperand(Operands, Offset, Loc);
  return false;
}

bool EpiphanyAsmParser::parseImmediate(OperandVector &Operands) {
  SMLoc Loc = getTok().getLoc();
  parseOptionalToken(AsmToken::Hash);
  bool IsCall = getTok().is(AsmToken::Percent) &&
                getLexer().peekTok().is(AsmToken::Identifier);
  const MCExpr *Value = nullptr;
  if (IsCall ? parseSpecifierCall(Value) : parseFoldedExpression(Value))
    return true;
  addOperand(Operands, Value, Loc);
  return false;
}

/// %low(x) and the like.
bool EpiphanyAsmParser::parseSpecifierCall(const MCExpr *&Result) {
  SMLoc Loc = getTok().getLoc();
  Lex();
  std::optional<Specifier> Spec = parseSpecifier(getTok().getString().lower());
  if (!Spec)
    return Error(Loc, "expected %low or %high");
  Lex();
  if (parseToken(AsmToken::LParen, "expected '('"))
    return true;
  parseOptionalToken(AsmToken::Hash);
  if (std::optional<APFloat> Float =
          parseFloat(getParser(), APFloat::IEEEsingle(), /*AllowPlain=*/false))
    Result = createConstant(Float->bitcastToAPInt().getSExtValue());
  else if (getParser().parseExpression(Result))
    return true;
  Result = MCSpecifierExpr::create(Result, *Spec, getContext(), Loc);
  return getParser().parseRParen();
}

/// Gives a constant if the value is known by now, as some label differences
/// are.
bool EpiphanyAsmParser::parseFoldedExpression(const MCExpr *&Result) {
  if (getParser().parseExpression(Result))
    return true;
  int64_t Value = 0;
  if (Result->evaluateAsAbsolute(Value, getStreamer().getAssemblerPtr()))
    Result = createConstant(Value);
  return false;
}

// Matching.

bool EpiphanyAsmParser::matchAndEmitInstruction(SMLoc Loc, unsigned &,
                                                OperandVector &Operands,
                                                MCStreamer &Out,
                                                uint64_t &ErrorInfo,
                                                bool MatchingInlineAsm) {
  bool WasMacro = Operands.empty();
  if (WasMacro)
    return false;

  MCInst Inst;
  if (MatchInstructionImpl(Operands, Inst, ErrorInfo, MatchingInlineAsm) !=
      Match_Success)
    return reportMismatch(Loc, Operands, ErrorInfo);
  Inst.setLoc(Loc);
  if (RequestedWidth == Width::Wide && getDesc(Inst.getOpcode()).getSize() != 4)
    return Error(Loc, "this instruction has no 32-bit form");
  if (RequestedWidth == Width::Narrow && forceNarrow(Inst))
    return true;

  const auto *Imm =
      find_if(Operands, [](const auto &Op) { return Op->isImm(); });
  if (Imm != Operands.end() && checkImmediate(Inst, (*Imm)->getStartLoc()))
    return true;
  if (loadsOwnBase(Inst, *getContext().getRegisterInfo()))
    return Error(Loc, "a post-modify load cannot load its own base register");
  if (RequestedWidth == Width::Shortest)
    narrow(Inst);

  Out.getCurrentSectionOnly()->ensureMinAlignment(Align(2));
  Out.emitInstruction(Inst, getSTI());
  return false;
}

bool EpiphanyAsmParser::reportMismatch(SMLoc Loc, const OperandVector &Operands,
                                       uint64_t BadOperand) {
  if (BadOperand >= Operands.size())
    return Error(Loc, "too few operands for '" + Mnemonic + "'");
  return Error(Operands[BadOperand]->getStartLoc(),
               "invalid operand for '" + Mnemonic + "'");
}

bool EpiphanyAsmParser::forceNarrow(MCInst &Inst) {
  if (getDesc(Inst.getOpcode()).getSize() == 2)
    return false;
  int Twin = lookUpNarrowTwin(Inst.getOpcode());
  if (Twin < 0)
    return Error(Inst.getLoc(), "this instruction has no 16-bit form");
  if (!hasOnlyLowRegisters(Inst))
    return Error(Inst.getLoc(), "the 16-bit form needs registers r0 to r7");
  Inst.setOpcode(Twin);
  for (MCOperand &Op : Inst)
    if (Op.isExpr() && getSpecifier(Op) == S_None)
      Op.setExpr(MCSpecifierExpr::create(Op.getExpr(), S_Short, getContext()));
  return false;
}

bool EpiphanyAsmParser::isFromGCC() {
  const SourceMgr &Sources = getSourceManager();
  if (!IsFromGCC)
    IsFromGCC = Sources.getMemoryBuffer(Sources.getMainFileID())
                    ->getBuffer()
                    .contains(".ident\t\"GCC: ");
  return *IsFromGCC;
}

/// Also turns a displacement into bytes.
bool EpiphanyAsmParser::checkImmediate(MCInst &Inst, SMLoc Loc) {
  ImmediateOperand Imm = getImmediateOperand(Inst.getOpcode()).value();
  MCOperand &Op = Inst.getOperand(Imm.Index);
  if (Op.isImm()) {
    // GCC writes 8- and 16-bit constants so, and ignores their upper half.
    if (Imm.Kind == F_Mov && Op.getImm() < 0 && isInt<16>(Op.getImm()) &&
        isFromGCC())
      Op.setImm(uint16_t(Op.getImm()));
    if (!fitsField(Imm.Kind, Op.getImm()))
      return Error(Loc, describeMisfit(Imm.Kind, Op.getImm()));
    Op.setImm(Imm.scale(Op.getImm()));
    return false;
  }
  Specifier Spec = getSpecifier(Op);
  if ((Spec == S_Low || Spec == S_High) && Imm.Kind != F_Mov &&
      Imm.Kind != F_Movt)
    return Error(Loc, "%low and %high need a 32-bit mov or movt");
  if (Spec == S_Tiny && getWideOpcode(Inst.getOpcode()) != MOVi)
    return Error(Loc, "%tiny needs a mov");
  return false;
}

static const RegisterMCAsmParser<EpiphanyAsmParser>
    Registration(getTheEpiphanyTarget());
