//===- EpiphanyInstrPatterns.td - Selection patterns ------*- tablegen -*-===//
