# The kernel image with ipykernel added, so that the product, the peer and the floor run the same Python and IPython.
ARG KERNEL_IMAGE
FROM ${KERNEL_IMAGE}

RUN apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends \
      python3-ipykernel \
      python3-jupyter-client \
 && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb \
 && /usr/bin/python3 -m compileall -q -j 0 -x '/tests?/' /usr/lib/python3/dist-packages

COPY floor.py peer.py /bench/
