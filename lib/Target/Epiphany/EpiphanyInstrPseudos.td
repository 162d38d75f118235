//===- EpiphanyInstrPseudos.td - Pseudo-instructions ------*- tablegen -*-===//
