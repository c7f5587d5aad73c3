--- !Analysis
Pass: loopperf
Name: LoopCycles
DebugLoc: { File: 'loops.s', Line: 4, Column: 0 }
Function: '.L1'
Args:
  - String: 'loop ''.L1'': 3.00 cycles/iteration on znver3, bound by a dependency chain through xmm1'
...
--- !Analysis
Pass: loopperf
Name: Evidence
DebugLoc: { File: 'loops.s', Line: 7, Column: 0 }
Function: '.L1'
Args:
  - String: '''addsd'' (3 cycles) waits for its own last result; 72% of issue slots are idle'
...
--- !Missed
Pass: loopperf
Name: Advice
DebugLoc: { File: 'loops.s', Line: 4, Column: 0 }
Function: '.L1'
Args:
  - String: '0.75 cycles (4.0x) if vectorised 4 wide: the reduction''s order would change'
...
--- !Missed
Pass: loopperf
Name: Advice
DebugLoc: { File: 'loops.s', Line: 4, Column: 0 }
Function: '.L1'
Args:
  - String: '1.00 cycles (3.0x) without the chain: use 4 accumulators, and combine them after the loop, which changes rounding'
...
--- !Analysis
Pass: loopperf
Name: LoopCycles
DebugLoc: { File: 'loops.s', Line: 13, Column: 0 }
Function: '.L2'
Args:
  - String: 'loop ''.L2'': 4.50 cycles/iteration on znver3, bound by the divider FDIV'
...
--- !Analysis
Pass: loopperf
Name: Evidence
DebugLoc: { File: 'loops.s', Line: 14, Column: 0 }
Function: '.L2'
Args:
  - String: '''vdivpd'' keeps the divider FDIV busy for 4.5 cycles; 81% of issue slots are idle'
...
--- !Analysis
Pass: loopperf
Name: Assumption
DebugLoc: { File: 'loops.s', Line: 13, Column: 0 }
Function: '.L2'
Args:
  - String: 'assumption: arrays start on a 64-byte line'
...
--- !Missed
Pass: loopperf
Name: Advice
DebugLoc: { File: 'loops.s', Line: 14, Column: 0 }
Function: '.L2'
Args:
  - String: '1.00 cycles (4.5x) without the division: the divisor never changes; multiply by its reciprocal, which changes rounding'
...
--- !Analysis
Pass: loopperf
Name: LoopCycles
DebugLoc: { File: 'loops.s', Line: 22, Column: 0 }
Function: '.L3'
Args:
  - String: 'loop ''.L3'': at least 2.00 cycles/iteration on znver3, bound by the front end, without the time in ''use'''
...
--- !Analysis
Pass: loopperf
Name: Evidence
DebugLoc: { File: 'loops.s', Line: 22, Column: 0 }
Function: '.L3'
Args:
  - String: 'the core follows 1 taken branch a cycle'
...
--- !Analysis
Pass: loopperf
Name: LowerBound
DebugLoc: { File: 'loops.s', Line: 25, Column: 0 }
Function: '.L3'
Args:
  - String: 'lower bound: the time in ''use'' is not counted'
...
