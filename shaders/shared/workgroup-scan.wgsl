// A prefix sum over the LANES invocations of a workgroup, in 16 teams of 16: two barriers instead of a tree's 16.

const_assert LANES == 256u;

var<workgroup> laneValues: array<u32, LANES>;
var<workgroup> teamSums: array<u32, 16>;

struct Scan {
  // The sum over the lanes before the caller, and over all lanes.
  prefix: u32,
  total: u32,
}

// Every lane must call this. Two calls need a barrier between them.
fn scanWorkgroup(value: u32, lane: u32) -> Scan {
  laneValues[lane] = value;
  workgroupBarrier();
  var scan = Scan();
  for (var member = 0u; member < 16u; member++) {
    scan.prefix += select(0u, laneValues[(lane & 0xf0u) + member], member < lane % 16u);
  }
  if lane % 16u == 15u {
    teamSums[lane / 16u] = scan.prefix + value;
  }
  workgroupBarrier();
  for (var team = 0u; team < 16u; team++) {
    let sum = teamSums[team];
    scan.prefix += select(0u, sum, team < lane / 16u);
    scan.total += sum;
  }
  return scan;
}
