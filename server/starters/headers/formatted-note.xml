<header>
<pubnum>Technical Note TN-0042</pubnum>
<title>Calibration of the Wide Field Camera</title>
<author>R. Okafor, L. M. Svendsen, P. Giraudon, and the Camera Team</author>
<affiliation>Mount Arden Observatory</affiliation>
<date>2019-11-05</date>
<web>https://www.example.org/notes/tn-0042</web>
<abstract>This note describes how the camera is calibrated each night, which files the procedure makes, and how an observer can tell that something has gone wrong. It replaces all earlier instructions on the subject and applies from the winter season onwards.</abstract>
<intro>1 Scope</intro>
</header>
