- insert:
    - id: kernelbox
      name: dsh-kernelbox
