# A loopperf baseline. After a merge conflict, take either side and run `loopperf baseline` again.
version: 1
loops:
- id: "x"
  cpu: "neoverse-v1"
  unit: "tmpn6k37d5m/loop.s"
  marked: true
  cycles_per_unit: 1.5
  cycles: 2.0
  stride_bytes: 4.0
  tolerance: 1.5
  bottleneck: dependency
  spills: 2
  divisions: 1
  gathers: 1
  calls:
  - "x"
  call_rates:
  - {callee: "x", runs: 1.125}
  model_hash: "84107828a1e6ce29"
  loopperf: "0.1.0"
  compiler: "x"
  flags: "x"
  input:
    per: 1.5
    vector_lanes: 1
    iteration_factor: 2147483647
    scalable: true
    instructions:
    - {text: "ld1w z0.s, p0/z, [x0]", labels: ["1"], falls_out: true, targets: [{label: "x", probability: 1.5}], callee: "x", memory: {spill: true, alignment_bytes: 1, misalignment_bytes: 1}}
    - "fadd s1, s1, s0"
    - "str s1, [x1], 4"
    - "cbnz x2, 1b"
    load_latency: {cycles: 1}
    header: 1
    code_alignment_bytes: 1
    memory_dependences:
    - {store: 1, load: 1, certain: true, distance: 1}
complete: true
