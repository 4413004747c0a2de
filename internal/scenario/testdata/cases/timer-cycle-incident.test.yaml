# A cycle whose expression fails at a repeat does not fire again until its incident is resolved.
models: [timer-cycle-reevaluated.bpmn]
steps:
  - {"start": "p", "variables": {"gap": "PT1H"}}
  - {"set": {"gap": "soon"}}
  - {"advance": "PT1H"}
  - {"complete": "h", "variables": {}}
  - {"advance": "PT3H"}
  - {"expect": {"incidents": ["b"]}}
  - {"set": {"gap": "PT2H"}}
  - {"resolve": "b"}
  - {"advance": "PT1H"}
  - {"expect": {"active": ["a"], "incidents": []}}
  - {"advance": "PT1H"}
  - {"expect": {"active": ["a", "h"]}}
