# A loopperf baseline. After a merge conflict, take either side and run `loopperf baseline` again.
version: 1
loops:
- id: "testsuite/bench/kernels.c:dot:1"
  cpu: "skylake"
  unit: "testsuite/bench/kernels.c"
  marked: true
  cycles_per_unit: 4.0
  cycles: 4.0
  stride_bytes: 8.0
  tolerance: 1.5
  bottleneck: dependency
  spills: 2
  divisions: 1
  gathers: 1
  calls:
  - "x"
  call_rates:
  - {callee: "x", runs: 1.5}
  model_hash: "542eb4253adbd956"
  loopperf: "0.1.0"
  compiler: "GCC 12.2.0"
  flags: "-mtune=generic -march=x86-64 -O2 -fasynchronous-unwind-tables"
  input:
    per: 1.5
    vector_lanes: 1
    iteration_factor: 1
    scalable: true
    instructions:
    - {text: "movsd (%rsi,%rax,8), %xmm0", labels: [".L1"], falls_out: true, targets: [{label: "x", probability: 1.5}], callee: "x", memory: {spill: true, alignment_bytes: 1, misalignment_bytes: 1}}
    - "mulsd (%rdx,%rax,8), %xmm0"
    - "addq $1, %rax"
    - "addsd %xmm0, %xmm1"
    - "cmpq %rax, %r8"
    - {text: "jne .L1", falls_out: true, targets: [{label: ".L1", probability: 0.89}]}
    load_latency: {cycles: 2147483647}
    header: 1
    code_alignment_bytes: 8
    memory_dependences:
    - {store: 1, load: 1, certain: true, distance: 1}
complete: true
