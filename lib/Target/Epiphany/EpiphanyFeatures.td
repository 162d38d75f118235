//===- EpiphanyFeatures.td - Subtarget features ------------*- tablegen -*-===//

def FeatureSmall16
    : SubtargetFeature<"small16", "Small16", "true", "Symbols lie below 64 KB">;
def FeatureHalfRegFile
    : SubtargetFeature<"half-reg-file", "HalfRegFile", "true", "Avoid r32-r63">;
def FeatureLeadingUnderscore
    : SubtargetFeature<"leading-underscore", "LeadingUnderscore", "true",
                       "Prefix C symbols with an underscore">;
def FeatureWholeProgram
    : SubtargetFeature<"whole-program", "WholeProgram", "true",
                       "The module holds all of the program's C">;

def FeatureFPInt
    : SubtargetFeature<"fp-int", "FPInt", "true", "Calls are made in integer mode">;
def FeatureFPTruncate
    : SubtargetFeature<"fp-truncate", "FPTruncate", "true",
                       "Calls are made, and float rounds, in truncating mode">;
def FeatureFPCaller
    : SubtargetFeature<"fp-caller", "FPCaller", "true",
                       "Calls are made in whatever mode the function was entered">;
