export const SOAP = "http://www.w3.org/2003/05/soap-envelope";
export const EB = "http://docs.oasis-open.org/ebxml-msg/ebms/v3.0/ns/core/200704/";
export const EBBP = "http://docs.oasis-open.org/ebxml-bp/ebbp-signals-2.0";
export const XENC = "http://www.w3.org/2001/04/xmlenc#";
export const XENC11 = "http://www.w3.org/2009/xmlenc11#";
export const SWA = "http://docs.oasis-open.org/wss/oasis-wss-SwAProfile-1.1#";

/** The start of WS-Security's names. */
export const WSS = "http://docs.oasis-open.org/wss/2004/01/oasis-200401-wss-";
export const WSSE = `${WSS}wssecurity-secext-1.0.xsd`;
export const WSU = `${WSS}wssecurity-utility-1.0.xsd`;

export const SOAP_TYPE = "application/soap+xml";
