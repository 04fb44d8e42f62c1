# Built on the kernel image with ipykernel added, so that the product, the peer and the floor run the same Python and IPython.
ARG KERNEL_IMAGE
FROM ${KERNEL_IMAGE}
COPY floor.py peer.py pipe.py /bench/
