//===- EpiphanySchedule.td - The E3 pipeline ---------------*- tablegen -*-===//
//
// In order, and two wide: an FPU instruction issues beside an integer one, a
// load or a store. Latencies are those of rounding to nearest; truncating makes
// the FPU one cycle faster.
//
//===----------------------------------------------------------------------===//

def E3Model : SchedMachineModel {
  let IssueWidth = 2;
  let MicroOpBufferSize = 0;
  let LoadLatency = 2;
  let MispredictPenalty = 3;
  let CompleteModel = false;
}

let SchedModel = E3Model in {

let BufferSize = 0 in {
  // Loads and stores share this slot with the integer unit.
  def IntegerSlot : ProcResource<1>;
  def FloatSlot : ProcResource<1>;
}

def WriteInteger : SchedWriteRes<[IntegerSlot]>;
def WriteLoad : SchedWriteRes<[IntegerSlot]> { let Latency = 2; }
def WriteNarrowLoad : SchedWriteRes<[IntegerSlot]> {
  let Latency = 4;
  let ReleaseAtCycles = [3];
}
def WriteFloat : SchedWriteRes<[FloatSlot]> { let Latency = 5; }
def WriteControl : SchedWriteRes<[IntegerSlot, FloatSlot]>;

// An instruction's second result, which takes no slot of its own.
let NumMicroOps = 0 in {
  def WriteBase : SchedWriteRes<[]>;
  def WriteUpperWord : SchedWriteRes<[]> { let Latency = 2; }
  def WriteFloatFlags : SchedWriteRes<[]> { let Latency = 5; }
}

// The FPU reads its operands a stage early, and a store its data a stage late.
def ReadFloat : SchedReadAdvance<-1, [WriteInteger, WriteLoad, WriteNarrowLoad, WriteUpperWord]>;
def ReadStored : SchedReadAdvance<1, [WriteFloat]>;

def : InstRW<[WriteInteger],
             (instregex "^(ADD|SUB|AND|ORR|EOR|LSL|LSR|ASR)r[ri]$", "^MOV(i|r|T|cc)$",
                        "^(BITR|CONSTANT|FRAMEADDR)$")>;
def : InstRW<[WriteInteger], (instrs COPY)>;
def : InstRW<[WriteLoad, WriteBase], (instregex "^LDRD?[rp][irs]$")>;
def : InstRW<[WriteNarrowLoad, WriteBase], (instregex "^LDR[BH][rp][irs]$")>;
def : InstRW<[WriteLoad, WriteUpperWord], (instrs LOAD_TWO)>;
def : InstRW<[WriteInteger, ReadStored], (instregex "^STR[BHD]?[rp][irs]$")>;
def : InstRW<[WriteInteger, ReadStored, ReadStored], (instrs STORE_TWO)>;
def : InstRW<[WriteFloat, WriteFloatFlags, ReadFloat, ReadFloat, ReadFloat],
             (instregex "^[FI](ADD|SUB|MUL|MADD|MSUB)$", "^(FLOAT|FIX|FABS)$")>;
def : InstRW<[WriteControl], (instrs B, Bcc, BL, JR, JALR, RTS, MOVTS, MOVFS, NOP)>;

}
