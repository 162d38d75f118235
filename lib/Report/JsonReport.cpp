//===- JsonReport.cpp - Sizes for programs --------------------------------===//

#include "Report/JsonReport.h"
#include "ABI/ObjectFormat.h"
#include "Image/StackDepth.h"
#include "Report/Attribution.h"
#include "Report/Comparison.h"
#include "Report/Format.h"
#include "Report/Placement.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace eze;
using namespace eze::report;

static void writeCount(json::OStream &J, const Count &C) {
  J.attribute("bytes", C.Bytes);
  J.attribute("instructions", C.Instructions);
  J.attribute("narrow", C.Narrow);
}

static void writeNeeds(json::OStream &J, const Needs &Needed) {
  J.attribute("total", Needed.total());
  J.attribute("borrowed", Needed.Borrowed);
  auto WriteParts = [&](StringRef Key, ArrayRef<Needs::Part> Parts) {
    J.attributeArray(Key, [&] {
      for (const Needs::Part &Part : Parts)
        J.value(
            json::Object{{"name", toUTF8(Part.Name)}, {"bytes", Part.Bytes}});
    });
  };
  WriteParts("helpers", Needed.Helpers);
  WriteParts("tables", Needed.Tables);
}

static void writeItem(json::OStream &J, const Sizes &Input,
                      const MeasuredItem &Entry) {
  J.attribute("name", toUTF8(Entry.Name));
  if (Entry.Kind == ItemKind::Code) {
    writeCount(J, Entry.Total);
  } else {
    J.attribute("bytes", Entry.Size);
    J.attribute("bss", Entry.Kind == ItemKind::Bss);
  }
  J.attribute("section", toUTF8(Entry.Home ? Entry.Home->Name : "COMMON"));
  J.attribute("address", Entry.Address);
  if (Entry.File->Name != Input.Path)
    J.attribute("member", toUTF8(Entry.File->Name));
  if (Entry.Kind == ItemKind::Code)
    J.attributeObject("needs", [&] { writeNeeds(J, Entry.Needed); });
}

static void writeItems(json::OStream &J, const Sizes &Input, bool IsCode) {
  J.attributeArray(IsCode ? "functions" : "variables", [&] {
    for (const MeasuredItem &Entry : Input.Items)
      if ((Entry.Kind == ItemKind::Code) == IsCode)
        J.object([&] { writeItem(J, Input, Entry); });
  });
}

template <typename Category, size_t N>
static void writeCategories(json::OStream &J, StringRef Key,
                            const std::array<Count, N> &Parts) {
  J.attributeObject(Key, [&] {
    for (size_t I = 0; I != N; ++I)
      J.attributeObject(getLabel(Category(I)).Key,
                        [&] { writeCount(J, Parts[I]); });
  });
}

static void writeStack(json::OStream &J, const StackDepth &Stack) {
  J.attribute("bytes", Stack.Bytes);
  J.attribute("known", Stack.isKnown());
  J.attributeArray("unknowns", [&] {
    for (StringRef Cause : Stack.Unknowns)
      J.value(toUTF8(Cause));
  });
  J.attributeArray("paths", [&] {
    for (const StackDepth::Path &Path : Stack.Paths)
      J.array([&] {
        for (const StackDepth::Frame &Frame : Path)
          J.value(json::Object{{"name", toUTF8(Frame.Function)},
                               {"bytes", Frame.Bytes}});
      });
  });
}

static void writeSources(json::OStream &J, const Attribution &Shares) {
  auto WriteShares = [&](StringRef Key, ArrayRef<Attribution::Share> Parts) {
    J.attributeArray(Key, [&] {
      for (const Attribution::Share &Part : Parts)
        J.object([&] {
          if (Key == "functions")
            J.attribute("name", toUTF8(Part.Name));
          J.attribute("file", toUTF8(Part.Path));
          if (Part.Line != 0)
            J.attribute("line", Part.Line);
          J.attribute("bytes", Part.Bytes);
          J.attribute("inlined", Part.Inlined);
        });
    });
  };
  WriteShares("files", Shares.Files);
  WriteShares("functions", Shares.Functions);
  WriteShares("lines", Shares.Lines);
  J.attribute("unknown", Shares.Unknown);
}

static void writeInput(json::OStream &J, const Sizes &Input) {
  J.attribute("path", toUTF8(Input.Path));
  for (ItemKind Kind : {ItemKind::Code, ItemKind::Data, ItemKind::Bss})
    J.attribute(getLabel(Kind).Key, Input.getTotal(Kind).Bytes);
  J.attribute("total", Input.getTotalBytes());
  writeItems(J, Input, /*IsCode=*/true);
  writeItems(J, Input, /*IsCode=*/false);
  writeCategories<InstrKind>(J, "purposes", Input.Code.ByKind);
  writeCategories<WideCause>(J, "wide_causes", Input.Code.ByWideCause);
  if (const Image *Program = Input.getExecutable())
    J.attributeObject("stack", [&] { writeStack(J, measureStack(*Program)); });
  if (std::vector<Placed> All = readPlacement(Input); !All.empty())
    J.attributeArray("placement", [&] {
      for (const Placed &Entry : All)
        J.value(json::Object{{"name", toUTF8(Entry.Name)},
                             {"place", toUTF8(Entry.Place)},
                             {"reason", toUTF8(Entry.Reason)},
                             {"bytes", Entry.Bytes}});
    });
  if (Attribution Shares = attribute(Input); !Shares.empty())
    J.attributeObject("sources", [&] { writeSources(J, Shares); });
}

static void writePair(json::OStream &J, const Row &R) {
  J.attribute("name", toUTF8(R.Name));
  J.attributeArray("bytes", [&] {
    for (const Row::Side &Side : R.Sides)
      J.value(Side.isPresent() ? json::Value(Side.Total.Bytes) : nullptr);
  });
  J.attributeArray("needs", [&] {
    for (const Row::Side &Side : R.Sides)
      J.value(Side.isPresent() ? json::Value(Side.Needed.total()) : nullptr);
  });
}

void eze::report::printJson(ArrayRef<Sizes> Inputs, raw_ostream &OS) {
  json::OStream J(OS, /*IndentSize=*/2);
  J.object([&] {
    J.attribute("format", eze::elf::FormatVersion);
    J.attributeArray("inputs", [&] {
      for (const Sizes &Input : Inputs)
        J.object([&] { writeInput(J, Input); });
    });
    if (Inputs.size() == 2)
      J.attributeArray("comparison", [&] {
        for (const Row &R : compare(Inputs))
          if (R.IsCode)
            J.object([&] { writePair(J, R); });
      });
  });
  OS << '\n';
}
