# The default image with the packages and the certificate authority that `build` names.
ARG BASE_IMAGE
FROM ${BASE_IMAGE}

ARG APT_MIRROR
ARG PIP_INDEX
COPY default-image /usr/local/src/kernelbox
RUN bash /usr/local/src/kernelbox/extend.sh

# pip, uv, requests and Node each bring their own list of authorities, unless they are told of the system's.
ARG AUTHORITIES=/etc/ssl/certs/ca-certificates.crt
ENV SSL_CERT_FILE=$AUTHORITIES PIP_CERT=$AUTHORITIES REQUESTS_CA_BUNDLE=$AUTHORITIES NODE_EXTRA_CA_CERTS=$AUTHORITIES
