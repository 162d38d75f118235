//===- EpiphanySchedule.td - The E3 pipeline ---------------*- tablegen -*-===//

def E3Model : SchedMachineModel {
  let IssueWidth = 2;
  let MicroOpBufferSize = 0;
  let LoadLatency = 2;
  let MispredictPenalty = 3;
  let CompleteModel = false;
}
