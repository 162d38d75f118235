//===- Treemap.cpp - Rectangles in proportion to sizes --------------------===//

#include "Report/Treemap.h"
#include <algorithm>

using namespace llvm;
using namespace eze::report;

/// How many of Weights make the squarest strip along a side of this length.
static size_t chooseStrip(ArrayRef<uint64_t> Weights, double AreaPerWeight,
                          double Side) {
  double Area = 0, Best = 0;
  for (auto [Index, Weight] : enumerate(Weights)) {
    Area += Weight * AreaPerWeight;
    double Square = (Area / Side) * (Area / Side);
    double Worst = std::max(Weights.front() * AreaPerWeight / Square,
                            Square / (Weight * AreaPerWeight));
    if (Index != 0 && Worst > Best)
      return Index;
    Best = Worst;
  }
  return Weights.size();
}

std::vector<Rectangle> eze::report::layOutTreemap(ArrayRef<uint64_t> Weights,
                                                  Rectangle Bounds) {
  std::vector<Rectangle> Tiles;
  double AreaPerWeight = Bounds.Width * Bounds.Height / sum_of(Weights);
  while (!Weights.empty()) {
    bool IsColumn = Bounds.Width >= Bounds.Height;
    double Side = IsColumn ? Bounds.Height : Bounds.Width;
    ArrayRef<uint64_t> Strip =
        Weights.take_front(chooseStrip(Weights, AreaPerWeight, Side));
    Weights = Weights.drop_front(Strip.size());

    double Thickness = sum_of(Strip) * AreaPerWeight / Side, Along = 0;
    for (uint64_t Weight : Strip) {
      double Length = Weight * AreaPerWeight / Thickness;
      Tiles.push_back(
          IsColumn ? Rectangle{Bounds.X, Bounds.Y + Along, Thickness, Length}
                   : Rectangle{Bounds.X + Along, Bounds.Y, Length, Thickness});
      Along += Length;
    }
    (IsColumn ? Bounds.X : Bounds.Y) += Thickness;
    (IsColumn ? Bounds.Width : Bounds.Height) -= Thickness;
  }
  return Tiles;
}
